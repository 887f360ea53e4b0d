// Many games at once against the real process, while everything goes wrong. SOAK_GAMES and SOAK_SEED set the run.
// The seed fixes the games and the dice of the faults. Where a fault lands also depends on the machine's timing.
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/base/random.ts';
import { builtInMotifs } from '../../src/motifs/built-in.ts';
import { type Message, StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { Store } from '../../src/store/store.ts';
import { temporaryFolder } from '../support/bot-harness.ts';
import { variablesFor } from '../support/process.ts';
import { firstBold, TableDriver } from '../support/table.ts';
import { Chaos } from './chaos.ts';
import { Imports } from './imports.ts';
import { Players } from './players.ts';
import { MODES, readScore, tally } from './tally.ts';

const GAMES = Number(process.env.SOAK_GAMES ?? 28);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const AT_ONCE = 60;
const SEATS = { coop: [2, 4], teams: [4, 5], artist: [2], solo: [1] };
/** Chat that is shorter than this never has a board reposted. */
const CHAT_BEFORE_REPOST = 8;

function check({ table, mode, turns }: Players, closing: Message) {
  const reveals = table.posts.slice(0, -1);
  expect(table.posts.at(-1)).toBe(closing);
  expect(reveals.map(firstBold)).toEqual(turns.map(({ name }) => name ?? expect.any(String)));
  expect(reveals.map(({ content }) => /^🎉 (<@\d+>)/.exec(content)?.[1])).toEqual(
    turns.map(({ taker }) => taker?.mention),
  );
  const worths = reveals.map(({ content }) => Number(/\+(\d+) point/.exec(content)?.[1]));
  expect(readScore(closing.content)).toEqual(tally(mode, table.players, turns, worths));
  for (const player of table.players)
    expect(player.dm.publicMessages.map(({ content }) => content)).toHaveLength(
      turns.filter(({ king }) => king === player).length,
    );
}

const inBrief = ({ id, author, content, buttons }: Message) =>
  `${BigInt(id) >> 22n} ${author.name}: ${JSON.stringify(content)}, ${buttons.length} buttons`;

/** Notes a second board for a turn, even if it is taken away again. */
function watchForDoubles(standIn: StandIn, problems: string[]) {
  const turnOf = ({ buttons }: Message) =>
    buttons.map((it) => /^game:\w+:\d+/.exec(it.custom_id ?? '')?.[0]).find(Boolean);
  standIn.onChange((change) => {
    if (change.kind !== 'post' || change.message.ephemeralTo || !turnOf(change.message)) return;
    const { message } = change;
    const { publicMessages } = message.channel;
    const chat = publicMessages.filter(({ author }) => author !== standIn.botUser).length;
    if (chat < CHAT_BEFORE_REPOST && publicMessages.some((it) => it !== message && turnOf(it) === turnOf(message)))
      problems.push(`${message.channel.name}: a doubled ${turnOf(message)}\n${publicMessages.map(inBrief).join('\n')}`);
  });
}

test(`${GAMES} games with the seed ${SEED} all end with the right score`, {
  timeout: 300_000 + GAMES * 5000,
}, async () => {
  const began = Date.now();
  const standIn = await StandIn.start({
    keepTraffic: false,
    keepMessages: Number.POSITIVE_INFINITY,
    latencyMs: 20,
    heartbeatMs: 2000,
  });
  onTestFinished(() => standIn.stop());
  const dataDir = temporaryFolder();
  const playing = new Set<TableDriver>();
  const problems: string[] = [];
  const imports = new Imports(standIn);
  const chaos = new Chaos(standIn, variablesFor(standIn, { dataDir }), playing, imports);
  const guilds = Array.from({ length: AT_ONCE }, () => standIn.addGuild());
  const clock = { now: Date.now, advance: () => expect.unreachable('The process runs on real time') };
  watchForDoubles(standIn, problems);
  await chaos.start(SEED);

  const finished: [Players, Message][] = [];
  let opened = 0;
  const rooms = guilds.map(async (guild) => {
    while (opened < GAMES) {
      const number = opened++;
      const random = seededRandom(SEED * 1_000_000 + number);
      const mode = MODES[number % MODES.length]!;
      const seats = SEATS[mode][Math.floor(random() * SEATS[mode].length)]!;
      const people = Array.from({ length: seats }, () => guild.addMember('Player'));
      const table = new TableDriver({ standIn, clock }, guild.addChannel(`${mode}-${number}`), people);
      const players = new Players(table, mode, random, builtInMotifs());
      playing.add(table);
      await players.play().then(
        (closing) => finished.push([players, closing]),
        (error) =>
          problems.push(
            `${table.channel.name}: ${error.message}\n${table.posts.map(({ content }) => content).join('\n')}`,
          ),
      );
      playing.delete(table);
    }
  });
  await Promise.all(rooms);
  await chaos.stop();

  // A closed game stays on record until the bot has tidied up after it.
  const store = await Store.open({ dataDir });
  onTestFinished(() => store.close());
  expect(problems).toEqual([]);
  await expect.poll(() => store.games.loadAll(), { timeout: 60_000, interval: 250 }).toEqual([]);
  for (const [players, closing] of finished) check(players, closing);
  expect([finished.length, problems]).toEqual([GAMES, []]);
  expect(
    chaos.processes.flatMap(({ output }) => output.split('\n').filter((line) => /"level":50|ERROR/.test(line))),
  ).toEqual([]);
  const imported = await imports.check(store);
  const { kills, errors, drops, deletions } = chaos.counts;
  expect(Math.min(kills, errors, drops, deletions)).toBeGreaterThan(0);

  const turns = finished.reduce((sum, [players]) => sum + players.turns.length, 0);
  const requests = Object.values(standIn.statusCounts).reduce((sum, count) => sum + count, 0);
  const seconds = Math.round((Date.now() - began) / 1000);
  console.info({ games: GAMES, turns, requests, ...chaos.counts, imported, seconds, statuses: standIn.statusCounts });
});
