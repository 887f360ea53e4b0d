// One run: the bot in processes of its own, and here the stand-in, with Discord's limits and 80 ms on each request.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/base/random.ts';
import { NotPossibleError, StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { freePort } from '../../test/support/postgres.ts';
import { prepareAllBursts } from '../neighbours/bursts.ts';
import { BotProcess } from './bot-process.ts';
import { COOP, type GameKind, MIXED, TURN_MS } from './games.ts';
import { LoadTable } from './table.ts';
import { Tally } from './tally.ts';

export interface Evening {
  main: string;
  games: number;
  seconds: number;
  /** `hostile` is a mixed evening with one more server, which asks for all that is costly, again and again. */
  kind: 'coop' | 'mixed' | 'hostile';
  nodeOptions?: string[];
  /** Each process's settings, and the shards that the tables are dealt to. By default one of each. */
  cluster?: { shardCount: number; processes: NodeJS.ProcessEnv[]; tableShards: number[] };
}

/** About as many as begin a turn each second among 1,000. */
const NEW_GAMES_PER_SECOND = 12;
const BURST_EVERY_MS = 15_000;
/** Play goes on for a little, so that the last measured moves meet the same load. */
const TAIL_MS = 5000;

export async function playEvening({ main, games, seconds, kind, nodeOptions = [], cluster }: Evening) {
  const standIn = await StandIn.start({ latencyMs: 80, keepTraffic: false, shards: cluster?.shardCount });
  const liveUrl = new URL(`http://127.0.0.1:${await freePort()}/`);
  const liveSettings = kind === 'coop' ? {} : { PUBLIC_URL: liveUrl.href, WEB_PORT: liveUrl.port };
  const bots: BotProcess[] = [];
  try {
    for (const settings of cluster?.processes ?? [liveSettings]) {
      bots.push(await BotProcess.start(main, standIn, nodeOptions, settings));
    }
    const tally = new Tally();
    const burst = kind === 'hostile' ? await prepareAllBursts(standIn) : undefined;
    const kinds = kind === 'coop' ? [COOP] : playableKinds(standIn);
    const { tables, rampMs, played } = seatTables(standIn, tally, games, kinds, cluster?.tableShards ?? [0], liveUrl);
    await sleep(rampMs + 3000);

    const requests = (): number => Object.values(standIn.statusCounts).reduce((sum, count) => sum + count, 0);
    const vitals = () => Promise.all(bots.map((bot) => bot.vitals()));
    const before = { bots: await vitals(), at: performance.now(), own: process.cpuUsage(), requests: requests() };
    tally.isMeasuring = true;
    tally.live.reset();
    const bursts: Promise<number>[] = [];
    for (let leftMs = seconds * 1000; leftMs > 0; leftMs -= BURST_EVERY_MS) {
      if (burst) bursts.push(burst());
      await sleep(Math.min(leftMs, BURST_EVERY_MS));
    }
    tally.isMeasuring = false;
    const [after, own] = [await vitals(), process.cpuUsage(before.own)];
    const elapsedMs = performance.now() - before.at;
    const requestsPerSecond = ((requests() - before.requests) * 1000) / elapsedMs;

    await sleep(TAIL_MS);
    tally.isOver = true;
    tally.live.isOver = true;
    await played;
    for (const table of tables) table.close();
    tally.stranded += tables.filter(({ wasActive }) => !wasActive).length;
    for (const missed of await Promise.all(bursts)) tally.missed += missed;
    return {
      ...tally,
      requestsPerSecond,
      pressesPerSecond: (tally.presses * 1000) / elapsedMs,
      limited: standIn.statusCounts[429] ?? 0,
      peakMb: Math.max(...after.map(({ peakMb }) => peakMb)),
      botCpus: after.map(({ cpuMs }, index) => (100 * (cpuMs - before.bots[index]!.cpuMs)) / elapsedMs),
      standInCpu: (own.user + own.system) / 10 / elapsedMs,
    };
  } finally {
    await Promise.all(bots.map((bot) => bot.stop()));
    await standIn.stop();
  }
}

export type Measured = Awaited<ReturnType<typeof playEvening>>;

/** A build that lacks a kind plays plain co-op at those tables. */
function playableKinds({ commands }: StandIn): GameKind[] {
  const offered = JSON.stringify(commands);
  return MIXED.map(({ kind, needs }) => (!needs || offered.includes(`"${needs}"`) ? kind : COOP));
}

function seatTables(standIn: StandIn, tally: Tally, games: number, kinds: GameKind[], shards: number[], liveUrl: URL) {
  const kindOf = (index: number): GameKind => kinds[index % kinds.length]!;
  const tables = Array.from({ length: games }, (_, index) => {
    const place = { people: kindOf(index).people, shard: shards[index % shards.length]! };
    return new LoadTable(standIn, tally, seededRandom(index), place);
  });
  const tableOf = new Map(
    tables.flatMap((table) => [table.channel, ...table.players.map(({ dm }) => dm)].map((channel) => [channel, table])),
  );
  standIn.onChange((change) => {
    if (change.kind !== 'post' && change.kind !== 'edit') return;
    const { message } = change;
    if (message.author === standIn.botUser && !message.ephemeralTo) tableOf.get(message.channel)?.saw(message);
  });
  const rampMs = (games * 1000) / NEW_GAMES_PER_SECOND;
  const playing = tables.map(async (table, index) => {
    const share = index / games;
    await sleep(share * rampMs);
    // The first turns' ends are spread evenly over the time of one turn, once all have begun.
    const firstTurnMs = Math.min(TURN_MS, (1 - share) * rampMs + share * TURN_MS);
    await kindOf(index)
      .play(table, firstTurnMs, liveUrl)
      .catch((error: unknown) => {
        if (!(error instanceof NotPossibleError)) throw error;
        tally.stranded++;
      });
  });
  return { tables, rampMs, played: Promise.all(playing) };
}
