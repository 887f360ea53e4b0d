// The built bot as its own process, against the stand-in with Discord's real rate limits.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../src/base/package-root.ts';
import { type Guild, StandIn } from '../src/playground/stand-in/stand-in.ts';
import { startGame, TRACE } from './bot/game.ts';
import { type Figure, percentile } from './figure.ts';
import { BotProcess } from './load/bot-process.ts';

const STARTS = 3;
const STROKES = 15;
/** Leaves the channel's bucket of five edits in 5 s some room. */
const STROKE_GAP_MS = 2000;

/** Starts a program a few times, and hands the last start to `work`. */
async function measure<Value>(program: string, work: (standIn: StandIn, guild: Guild) => Promise<Value>) {
  const startTimes: number[] = [];
  for (;;) {
    const standIn = await StandIn.start();
    const guild = standIn.addGuild();
    const bot = await BotProcess.start(join(PACKAGE_ROOT, program), standIn);
    try {
      startTimes.push(bot.startMs);
      if (startTimes.length < STARTS) continue;
      await sleep(3000);
      const idleMb = (await bot.vitals()).residentMb;
      return { startMs: percentile(startTimes, 0.5), idleMb, ...(await work(standIn, guild)) };
    } finally {
      await bot.stop();
      await standIn.stop();
    }
  }
}

async function timeEach(act: (count: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let count = 1; count <= STROKES; count++) {
    await sleep(STROKE_GAP_MS);
    const start = performance.now();
    await act(count);
    times.push(performance.now() - start);
  }
  return times;
}

async function timeStrokes(standIn: StandIn, guild: Guild, meanwhile?: () => Promise<unknown>): Promise<number[]> {
  const { channel, king } = await startGame(guild, {});
  const sheet = await standIn.until(() => king.dm.messages[0]);
  await king.press(sheet, 'Ready');
  await standIn.until(() => !sheet.button('Ready'));
  await king.press(sheet, 'Dot');
  return timeEach((count) =>
    Promise.all([
      meanwhile?.(),
      king.press(sheet, '1'),
      standIn.until(() =>
        channel.messages.some(({ picture }) => picture?.description?.match(/dot/g)?.length === count),
      ),
    ]),
  );
}

async function playBot(standIn: StandIn, guild: Guild) {
  const idle = await timeStrokes(standIn, guild);
  const artists = await Promise.all(Array.from({ length: STROKES / 5 }, () => startGame(guild, { mode: 'artist' })));
  for (const { king, channel } of artists) await king.command(channel, 'king choose', { word: 'maze' });
  const traces = artists.flatMap((table) => Array.from({ length: 5 }, () => table));
  const besideTrace = await timeStrokes(standIn, guild, () => {
    const { king, channel } = traces.pop()!;
    return king.command(channel, 'king trace', { path: TRACE });
  });
  return { idle, besideTrace };
}

async function pingBareClient(standIn: StandIn, guild: Guild) {
  const [channel, person] = [guild.addChannel('games'), guild.addMember('Person')];
  const edited = (count: number) =>
    standIn.until(() => channel.messages.some(({ content }) => content === `count ${count}`));
  return { idle: await timeEach((count) => Promise.all([person.command(channel, 'ping'), edited(count)])) };
}

export async function run(): Promise<Figure[]> {
  const bare = await measure('bench/bot/bare-client.js', pingBareClient);
  const bot = await measure('dist/src/cli/main.js', playBot);
  const baseline = (value: number) => ({ name: 'bare discord.js', value });
  const latency = (name: string, times: number[], share: number): Figure => ({
    name,
    value: percentile(times, share),
    unit: 'ms',
    aim: 300,
    baseline: baseline(percentile(bare.idle, share)),
  });
  return [
    latency('stroke to board, median', bot.idle, 0.5),
    latency('stroke to board, slowest', bot.idle, 1),
    latency('stroke to board while another table’s trace renders, slowest', bot.besideTrace, 1),
    { name: 'start-up, median', value: bot.startMs, unit: 'ms', aim: 3000, baseline: baseline(bare.startMs) },
    { name: 'idle memory', value: bot.idleMb, unit: 'MB', aim: 200, baseline: baseline(bare.idleMb) },
  ];
}
