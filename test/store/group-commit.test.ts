import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { forget } from '../../src/game/forget.ts';
import { isPostgres } from '../../src/store/dialect.ts';
import { GroupCommit } from '../../src/store/group-commit.ts';
import { forgetPlayer, forgetServer, gamesWith, rewriteEndedGame } from '../../src/store/hosting/forget.ts';
import { describeEachDatabase, describeWithSharedPostgres, openStoreAt } from '../support/databases.ts';
import { Rules } from '../support/rules.ts';
import { lobby, rowsOf } from './samples.ts';

test('changes that come during a commit share the next, and none is confirmed before its own', async () => {
  const writes: { changes: object; end(error?: Error): void }[] = [];
  const groups = new GroupCommit<object>(
    (changes) =>
      new Promise((resolve, reject) =>
        writes.push({ changes: Object.fromEntries(changes), end: (error) => (error ? reject(error) : resolve()) }),
      ),
  );
  const told: string[] = [];
  const add = (key: string, change: object) =>
    groups.add(key, change).then(
      () => told.push(key),
      () => told.push(`${key} failed`),
    );
  const written = (count: number) => expect.poll(() => writes.length, { interval: 5 }).toBe(count);

  void add('a', { state: 1 });
  await written(1);
  const second = Promise.all([add('b', { state: 1, at: 1 }), add('c', { state: 1 }), add('b', { at: 2 })]);
  await setImmediate();
  expect([told, writes.length]).toEqual([[], 1]);

  writes[0]!.end();
  await written(2);
  expect([told, writes[1]!.changes]).toEqual([['a'], { b: { state: 1, at: 2 }, c: { state: 1 } }]);
  const third = add('d', {});
  writes[1]!.end(new Error('The disk is full'));
  await second;
  await written(3);
  writes[2]!.end();
  await third;
  expect(told).toEqual(['a', 'b failed', 'c failed', 'b failed', 'd']);
});

function afterTwoTurns() {
  const rules = Rules.started(3);
  rules.playTurns('gg');
  return rules;
}

describeEachDatabase('grouped commits', (openStore, newLocation) => {
  test('fifty games that act at once are each stored by the time that they are told so', async () => {
    const location = await newLocation();
    const [{ games }, reader] = [await openStore(location), await openStore(location)];
    const lobbies = Array.from({ length: 50 }, (_, index) => lobby(`game${index}`, `p${index}`));
    for (const game of lobbies) await games.save(undefined, game, 0);
    const stored = lobbies.map(async (game, index) => {
      await games.save(game, { ...game, deadline: index }, 1000 + index);
      const found = (await reader.games.loadAll()).find((each) => each.game.id === game.id);
      return [found?.game.deadline, found?.aliveAt];
    });
    expect(await Promise.all(stored)).toEqual(lobbies.map((_, index) => [index, 1000 + index]));
  });

  test('a group that fails stores none of its games, and each can be saved again', async () => {
    const { games, database } = await openStore();
    const lobbies = [lobby('a', '1'), lobby('b', '2')];
    for (const game of lobbies) await games.save(undefined, game, 0);
    const trap = isPostgres(database)
      ? sql`alter table games add check (alive_at <> 13)`
      : sql`create trigger trap before update on games when new.alive_at = 13 begin select raise(abort, 'no'); end`;
    await trap.execute(database);
    const saveAt = (...times: number[]) =>
      Promise.allSettled(lobbies.map((game, index) => games.save(game, { ...game, deadline: 5 }, times[index]!)));
    const before = await rowsOf(database);
    expect((await saveAt(12, 13)).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    expect(await rowsOf(database)).toEqual(before);
    await saveAt(14, 14);
    expect((await games.loadAll()).map(({ game }) => game.deadline)).toEqual([5, 5]);
  });

  test('finished turns stay out of the row that each action writes, and go with their game', async () => {
    const { games, database } = await openStore();
    const { game, now } = afterTwoTurns();
    await games.save(undefined, game, now);
    await games.save(game, { ...game, deadline: 5 }, now);
    expect(JSON.parse((await rowsOf(database)).games![0]!.state)).not.toHaveProperty('history');
    expect((await games.loadAll())[0]!.game).toEqual({ ...game, deadline: 5 });
    await games.remove(game.id);
    expect((await rowsOf(database)).game_histories).toEqual([]);

    await database.deleteFrom('seats').execute();
    await games.save(undefined, game, now);
    await forgetServer(database, game.guildId!);
    await games.save(game, { ...game, history: [] }, now);
    expect((await rowsOf(database)).game_histories).toEqual([]);
  });

  test('a game that was stored with its finished turns keeps them through its next action', async () => {
    const location = await newLocation();
    const { games, database } = await openStore(location);
    const { game, now } = afterTwoTurns();
    await games.save(undefined, game, now);
    await database.deleteFrom('game_histories').execute();
    await database
      .updateTable('games')
      .set({ state: JSON.stringify(game) })
      .execute();

    const restarted = (await openStore(location)).games;
    const loaded = (await restarted.loadAll())[0]!.game;
    await restarted.save(loaded, { ...loaded, deadline: 5 }, now);
    expect((await games.loadAll())[0]!.game).toEqual({ ...game, deadline: 5 });
  });

  test('a player is forgotten in the finished turns, even if those are damaged', async () => {
    const { games, database } = await openStore();
    const rules = afterTwoTurns();
    rules.do('p1', 'stop');
    await games.save(undefined, rules.game, rules.now);
    const history = async () => (await rowsOf(database)).game_histories![0]!.history;
    const [ended] = await gamesWith(database, 'p1');
    forget(ended!, 'p1', rules.now);
    await rewriteEndedGame(database, ended!);
    expect(await history()).not.toContain('"p1"');

    await database
      .updateTable('game_histories')
      .set({ history: (await history()).slice(0, -9) })
      .execute();
    expect([await games.loadAll(), await history()]).toEqual([[], expect.stringContaining('"p2"')]);
    await forgetPlayer(database, 'p2', undefined);
    expect(await history()).not.toContain('"p2"');
  });
});

describeWithSharedPostgres('a game whose transaction hangs', (newLocation) => {
  test('holds up no other game’s commit', async () => {
    const location = await newLocation();
    const [{ games }, { database }] = [await openStoreAt(location), await openStoreAt(location)];
    const [stuck, other] = [lobby('a', '1'), lobby('b', '2')];
    for (const game of [stuck, other]) await games.save(undefined, game, 0);
    const display = { stage: null, sheet: null, announced: 0, lastPostId: null, litter: [], isClosed: false };
    const waiting: Promise<void>[] = [];
    await database.transaction().execute(async (blocker) => {
      await sql`lock table seats`.execute(blocker);
      waiting.push(games.save(stuck, lobby('a', '1', '3'), 1));
      const blocked = sql`select 1 from pg_locks where not granted and relation = 'seats'::regclass`;
      await expect.poll(async () => (await blocked.execute(blocker)).rows).not.toEqual([]);
      waiting.push(games.saveDisplay('a', display), games.markAlive(['a', 'b'], 2));
      await games.save(other, { ...other, deadline: 5 }, 3);
    });
    await Promise.all(waiting);
    expect((await games.loadAll()).find(({ game }) => game.id === 'a')).toMatchObject({ display, aliveAt: 1 });
  });
});
