// Stats, the leaderboard and the gallery on a server with 100,000 turns, from the command to the finished answer.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { seededRandom } from '../src/base/random.ts';
import { createLog } from '../src/host/log.ts';
import type { HostSettings } from '../src/host/settings.ts';
import { startBot } from '../src/host/start-bot.ts';
import { StandIn } from '../src/playground/stand-in/stand-in.ts';
import { Store } from '../src/store/store.ts';
import { record, times } from '../test/standings/games.ts';
import { type Figure, percentile, timeRuns } from './figure.ts';

const TURNS = 100_000;
const TURNS_A_GAME = 25;
const RUNS = 100;
const WARM_UPS = 10;
const AIM_MS = 50;

export async function run(): Promise<Figure[]> {
  return [...(await measure('4 players', 4)), ...(await measure('5,000 players', 5000))];
}

async function measure(crowd: string, players: number): Promise<Figure[]> {
  const dataDir = mkdtempSync(join(tmpdir(), 'eight-crowns-bench-'));
  const standIn = await StandIn.start({ rateLimitScale: 0, keepTraffic: false });
  const settings: HostSettings = { token: standIn.token, apiUrl: standIn.apiUrl, dataDir, port: 0, logLevel: 'error' };
  const guild = standIn.addGuild({});
  const channel = guild.addChannel('games');
  const askers = times(4, (index) => guild.addMember(`Player ${index + 1}`));
  const store = await Store.open(settings);
  await fill(store, { guildId: guild.id, channelId: channel.id }, [
    ...askers.map(({ id }) => id),
    ...times(players - 4, (index) => String(1e15 + index)),
  ]);
  const running = await startBot(settings, createLog(settings));

  const ask = (name: string, expected: RegExp) => async (index: number) => {
    const { content } = await (await askers[index % askers.length]!.command(channel, name)).answer();
    if (!expected.test(content)) throw new Error(`/${name} answered: ${content}`);
  };
  const p95 = async (work: (index: number) => unknown, runs = RUNS): Promise<number> =>
    percentile((await timeRuns(WARM_UPS + runs, work)).slice(WARM_UPS), 0.95);
  const figure = async (name: string, work: (index: number) => unknown, rest: Partial<Figure>): Promise<Figure> => ({
    name: `${name}, ${crowd}, p95`,
    value: await p95(work),
    unit: 'ms',
    ...rest,
  });

  try {
    const summing = sql`select guesser_id, sum(points), min(guess_ms) from turns where guild_id = ${guild.id} group by 1`;
    const baseline = { name: 'summing the turns', value: await p95(() => summing.execute(store.database), 5) };
    const { standings, gallery } = running.bot;
    const aimed = { aim: AIM_MS, baseline };
    return [
      await figure('/crowns stats, with its picture', ask('crowns stats', /^📊/), aimed),
      await figure('/crowns leaderboard', ask('crowns leaderboard', /You are no/), aimed),
      await figure(
        'its last page’s queries',
        () => standings.leaderboard(guild.id, askers[0]!.id, 'allTime', 1e9),
        aimed,
      ),
      await figure(
        'the gallery’s last page’s queries',
        () => gallery.page({ id: '1', guildId: guild.id, canSee: () => true }, 1e9),
        {},
      ),
    ];
  } finally {
    await running.stop();
    await store.close();
    await standIn.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** All in the same week, which is the worst case for the week's board. Every fifth game is solo. */
async function fill(store: Store, place: { guildId: string; channelId: string }, ids: string[]): Promise<void> {
  const random = seededRandom(8);
  const at = Date.now();
  for (let game = 0; game < TURNS / TURNS_A_GAME; game++) {
    const playerIds = times(4, (seat) => ids[(4 * game + seat) % ids.length]!);
    const mode = game % 5 === 4 ? 'solo' : 'coop';
    const turns = times(TURNS_A_GAME, (turn) => ({
      kingId: mode === 'solo' ? null : playerIds[turn % 4],
      guesserId: random() < 0.8 ? playerIds[(turn + 1) % 4] : undefined,
      afterMs: 3000 + 80_000 * random(),
    }));
    // As in a real game. For a player without one, the bot would have to ask Discord.
    const names = Object.fromEntries(playerIds.map((id) => [id, `Player ${id.slice(-4)}`]));
    await record(store, { ...place, at, mode, playerIds, names, turns, winnerIds: random() < 0.6 ? playerIds : [] });
  }
}
