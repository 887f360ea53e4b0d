// One party, with Discord's limits and 80 ms on each request. Everybody guesses every 10 s, half of them in private.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/base/random.ts';
import { MissedInteractionError, type Person, StandIn } from '../src/playground/stand-in/stand-in.ts';
import { type Figure, percentile } from './figure.ts';
import { BotProcess, BUILT_BOT } from './load/bot-process.ts';

const GUESS_MS = 10_000;
const STROKE_MS = 3000;
const TURNS = 2;
const STROKES = 7;

async function measure(size: number) {
  const standIn = await StandIn.start({ latencyMs: 80, keepTraffic: false });
  const guild = standIn.addGuild();
  const channel = guild.addChannel('party');
  const [king, ...crowd] = Array.from({ length: size + 1 }, (_, seat) => guild.addMember(`Guest ${seat}`));
  const bot = await BotProcess.start(BUILT_BOT, standIn);
  const random = seededRandom(size);
  const boardMs: number[] = [];
  let [missed, answer, isOver] = [0, '', false];
  const command = (person: Person, name: string, options = {}) =>
    person.command(channel, name, options).catch((error: unknown) => {
      if (!(error instanceof MissedInteractionError)) throw error;
      missed++;
    });
  const until = <Value>(condition: () => Value) => standIn.until(condition, 'the party', 60_000);
  const board = () => channel.messages.findLast((message) => message.button(/^game:/));

  const guessing = crowd.map(async (person, seat) => {
    await sleep(random() * GUESS_MS);
    for (; !isOver; await sleep(GUESS_MS)) {
      if (seat % 2) person.say(channel, `blorb ${seat}`);
      else void command(person, 'guess', { text: answer || `blorb ${seat}` });
    }
  });
  try {
    await command(king!, 'crowns play', { mode: 'party', rounds: TURNS });
    await command(king!, 'crowns start');
    for (let turn = 1; turn <= TURNS; turn++) {
      const sheet = await until(() =>
        king!.dm.messages.find((message) => message.button(new RegExp(`:${turn}:ready$`))),
      );
      await command(king!, 'king ready');
      for (let stroke = 1; stroke <= STROKES; stroke++) {
        // Near the end, all who guess in private get it.
        if (stroke === STROKES - 3) answer = /\*\*(.+?)\*\*/.exec(sheet.content)![1]!;
        const start = performance.now();
        void command(king!, 'draw', { orders: 'dot 1' });
        await until(() => board()?.picture?.description?.split('dot').length === stroke + 1);
        boardMs.push(performance.now() - start);
        await sleep(Math.max(0, start + STROKE_MS - performance.now()));
      }
      await until(() => !sheet.button(/^game:/));
      answer = '';
    }
    return { boardMs, missed, limited: standIn.statusCounts[429] ?? 0 };
  } finally {
    isOver = true;
    await Promise.all(guessing);
    await bot.stop();
    await standIn.stop();
  }
}

export async function run(): Promise<Figure[]> {
  const [small, large] = [await measure(4), await measure(500)];
  const figure = (name: string, unit: string, read: (run: typeof large) => number, aim?: number): Figure => ({
    name: `a party of 500, ${name}`,
    value: read(large),
    unit,
    aim,
    baseline: { name: 'a party of 4', value: read(small) },
  });
  return [
    figure('stroke to board, median', 'ms', (run) => percentile(run.boardMs, 0.5)),
    figure(`stroke to board, slowest of ${TURNS * STROKES}`, 'ms', (run) => percentile(run.boardMs, 1), 2000),
    figure('missed interactions', '', (run) => run.missed, 1),
    figure('answers of 429', '', (run) => run.limited, 1),
  ];
}
