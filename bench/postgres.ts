// Beyond one process: two of them on one PostgreSQL that waits for its disk, and what the plan for 100,000 servers assumes.
import { rmSync } from 'node:fs';
import { type BusMessage, Relay } from '../src/discord/gateway/relay/relay.ts';
import { shardOf } from '../src/discord/gateway/shards.ts';
import type { Game } from '../src/game/game.ts';
import { createLog } from '../src/host/log.ts';
import { snowflakeOnShard } from '../src/playground/stand-in/snowflakes.ts';
import { PostgresBus } from '../src/store/postgres-bus.ts';
import { Store } from '../src/store/store.ts';
import { createDatabase, initCluster, Postgres } from '../test/support/postgres.ts';
import { Rules } from '../test/support/rules.ts';
import type { Figure } from './figure.ts';
import { BUILT_BOT, withBaseline } from './load/bot-process.ts';
import { playEvening } from './load/evening.ts';
import { figuresOf } from './load/figures.ts';
import { DM_EVENT } from './postgres/dm-event.ts';

const [GAMES, SECONDS] = [Number(process.env.POSTGRES_GAMES ?? 300), Number(process.env.LOAD_SECONDS ?? 30)];
const SHARDS = [0, 1, 2, 3, 4, 5, 6, 7];
const FLAT_OUT = { games: 1000, seconds: 5 };

/** As in the plan, one process has shard 0 alone, and so passes every king's press on to the other. */
async function evening(main: string, port: number) {
  const shared = { DATABASE_URL: await createDatabase(port), SHARD_COUNT: String(SHARDS.length) };
  const tableShards = SHARDS.slice(1);
  const processes = [
    { ...shared, SHARD_IDS: '0' },
    { ...shared, SHARD_IDS: tableShards.join() },
  ];
  const cluster = { shardCount: SHARDS.length, processes, tableShards };
  return playEvening({ main, kind: 'coop', games: GAMES, seconds: SECONDS, cluster });
}

/** Each game does the step again as soon as it is done. */
async function perSecond(games: readonly Game[], step: (game: Game) => Promise<unknown>): Promise<number> {
  const start = performance.now();
  let count = 0;
  const repeat = async (game: Game): Promise<void> => {
    for (; performance.now() < start + FLAT_OUT.seconds * 1000; count++) await step(game);
  };
  await Promise.all(games.map(repeat));
  return (count * 1000) / (performance.now() - start);
}

/** Games in their third turn, with strokes and guesses. */
async function storeGames({ games }: Store): Promise<Game[]> {
  const rules = Rules.started(4);
  rules.playTurns('gg');
  rules.begin();
  for (let count = 0; count < 10; count++) rules.say(rules.guesser, `blorb ${count}`);
  const stored: Game[] = [];
  for (let index = 0; index < FLAT_OUT.games; index++) {
    const players = rules.game.players.map((player, seat) => ({ ...player, id: `${index}${seat}` }));
    const game = { ...rules.game, id: `game${index}`, guildId: snowflakeOnShard(Date.now(), 1, 2), players };
    await games.save(undefined, game, rules.now);
    stored.push(game);
  }
  return stored;
}

async function flatOut(port: number): Promise<Figure[]> {
  const databaseUrl = await createDatabase(port);
  const store = await Store.open({ dataDir: '', databaseUrl });
  const bus = new PostgresBus<BusMessage>(databaseUrl, store.database, createLog({ logLevel: 'error' }));
  try {
    const games = await storeGames(store);
    const grouped = await perSecond(games, (game) => store.games.save(game, game, Date.now()));
    const single = await perSecond(games, (game) =>
      store.database
        .updateTable('games')
        .set({ state: JSON.stringify(game), alive_at: Date.now() })
        .where('id', '=', game.id)
        .execute(),
    );

    const arrivals = new Map<string, () => void>();
    bus.subscribe((received) => received.kind === 'message' && arrivals.get(received.message.author.id)?.());
    await bus.receive([shardOf(games[0]!.guildId, 2)]);
    const relay = new Relay({ count: 2, ids: [0] }, bus);
    const relayed = await perSecond(games.slice(0, 200), async ({ players: [king] }) => {
      const arrived = new Promise<void>((resolve) => arrivals.set(king!.id, resolve));
      const result = await relay.passDm({ ...DM_EVENT, author: { ...DM_EVENT.author, id: king!.id } }, false);
      if (result !== 'passed') throw new Error(`The relay answered ${result}.`);
      await arrived;
    });
    return [
      {
        name: 'actions committed, flat out',
        value: grouped,
        unit: 'a second',
        baseline: { name: 'a commit for each, with its history', value: single },
      },
      { name: 'events relayed and received, flat out', value: relayed, unit: 'a second' },
    ];
  } finally {
    bus.stop();
    await store.close();
  }
}

export async function run(): Promise<Figure[]> {
  const cluster = await initCluster();
  const postgres = await Postgres.start(cluster, { isDurable: true });
  try {
    const ours = await evening(BUILT_BOT, postgres.port);
    const release = await withBaseline((main) => evening(main, postgres.port));
    const relayMs = (run: typeof ours): number => (10 * run.botCpus[0]!) / run.pressesPerSecond;
    return [
      ...figuresOf(`${GAMES} games on two processes`, ours, { boardMs: 1000 }, { name: 'the release', run: release }),
      {
        name: 'CPU of shard 0 for each press',
        value: relayMs(ours),
        unit: 'ms',
        baseline: { name: 'the release', value: relayMs(release) },
      },
      ...(await flatOut(postgres.port)),
    ];
  } finally {
    await postgres.stop();
    rmSync(cluster, { recursive: true, force: true });
  }
}
