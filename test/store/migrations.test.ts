import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { connect, using } from '../../src/store/connect.ts';
import { GAME_FORMAT, type Upgrade, upgradeGames } from '../../src/store/game-format.ts';
import { sqliteFile } from '../../src/store/location.ts';
import {
  appliedMigrations,
  applyMigrations,
  MIGRATIONS,
  type Migrations,
  migrate,
} from '../../src/store/migrations/index.ts';
import type { Database } from '../../src/store/schema.ts';
import { describeEachDatabase, describeWithSharedPostgres, openStoreAt, sqliteLocation } from '../support/databases.ts';
import { contentsOf, fill, rowsOf } from './samples.ts';

const FROM_THE_FUTURE = {
  'a later migration': (database: Database) => database.insertInto('migrations').values({ name: '999-x' }).execute(),
  'a later format of a game': (database: Database) =>
    database
      .updateTable('games')
      .set({ format: GAME_FORMAT + 1 })
      .execute(),
};

describeEachDatabase('migrations', (openStore, newLocation) => {
  test('older tables are brought up to date, and keep their rows', async () => {
    const location = await newLocation();
    await using(await connect(location, 'maintain'), async (database) => {
      await applyMigrations(database, { '001-games': MIGRATIONS['001-games']! });
      await database.insertInto('servers').values({ guild_id: '1', settings: '{"seconds":15}' }).execute();
    });
    const store = await openStore(location);
    expect(await appliedMigrations(store.database)).toEqual(Object.keys(MIGRATIONS));
    expect(await store.servers.settings('1')).toEqual({ seconds: 15 });
  });

  test('one that fails half way leaves nothing behind, nor do those before it', async () => {
    const { database } = await fill(await openStore());
    const before = await rowsOf(database);
    const more: Migrations = {
      '900-fine': { up: async (inside) => void (await sql`create table first (a text)`.execute(inside)) },
      '901-broken': {
        async up(inside) {
          await sql`delete from servers`.execute(inside);
          await sql`alter table nowhere add column b text`.execute(inside);
        },
      },
    };
    await expect(migrate(database, { ...MIGRATIONS, ...more })).rejects.toThrow(/nowhere/);
    expect(await rowsOf(database)).toEqual(before);
  });

  test('each stored game goes through the upgrades from its own format on', async () => {
    const { database } = await openStore();
    const row = (format: number, display: string | null) => ({ id: `${format}`, format, state: '{}', display });
    const rows = [row(1, '{}'), row(2, null), row(3, '{}')].map((game) => ({ ...game, alive_at: 0 }));
    await database.insertInto('games').values(rows).execute();
    const step =
      (name: string): Upgrade =>
      ({ state, display }) => ({
        state: { steps: `${state.steps ?? ''}${name}`, history: [] },
        display: display && { last: name },
      });

    await upgradeGames(database, [step('a'), step('b')]);
    expect((await rowsOf(database)).games).toMatchObject([
      { format: 3, state: '{"steps":"ab"}', display: '{"last":"b"}' },
      { format: 3, state: '{"steps":"b"}', display: null },
      { format: 3, state: '{}', display: '{}' },
    ]);
  });

  test.each(Object.entries(FROM_THE_FUTURE))('data with %s is refused and left untouched', async (_name, advance) => {
    const location = await newLocation();
    await advance((await fill(await openStore(location))).database);
    const bytes = () =>
      location.databaseUrl ? [] : ['', '-wal'].map((end) => readFileSync(sqliteFile(location) + end));
    const [rowsBefore, bytesBefore] = [await contentsOf(location), bytes()];

    await expect(openStore(location)).rejects.toThrow(/comes from a newer version of Eight Crowns/);
    expect(await contentsOf(location)).toEqual(rowsBefore);
    expect(Buffer.concat(bytes()).equals(Buffer.concat(bytesBefore))).toBe(true);
  });

  test('another program’s database is refused and left untouched', async () => {
    const location = await newLocation();
    await using(await connect(location, 'maintain'), (database) =>
      sql`create table migrations (id text)`.execute(database),
    );
    await expect(openStore(location)).rejects.toThrow(/another program's tables/);
    expect(await contentsOf(location)).toEqual({ migrations: [] });
  });
});

describeWithSharedPostgres('processes that start together', (newLocation) => {
  test('migrate once, and all start', async () => {
    const location = await newLocation();
    const stores = await Promise.all(Array.from({ length: 5 }, () => openStoreAt(location)));
    for (const { database } of stores) expect(await appliedMigrations(database)).toEqual(Object.keys(MIGRATIONS));
  });
});

test('a damaged SQLite file is named, with the way out', async () => {
  const location = await sqliteLocation();
  writeFileSync(sqliteFile(location), 'not a database at all, '.repeat(50));
  await expect(openStoreAt(location)).rejects.toThrow(/eight-crowns\.db.*damaged.*restore FILE/);
});

test('a DATA_DIR with characters that mean something in a URL is just a folder', async () => {
  const location = { dataDir: `${(await sqliteLocation()).dataDir}/my données #1 100%` };
  await (await openStoreAt(location)).servers.saveSettings('1', {});
  expect(readFileSync(sqliteFile(location), 'latin1')).toMatch(/^SQLite format 3/);
});
