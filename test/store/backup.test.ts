import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { backUpToday } from '../../src/store/backup/daily.ts';
import { backupFolder } from '../../src/store/backup/folder.ts';
import { restoreBackup } from '../../src/store/backup/restore.ts';
import { writeBackup } from '../../src/store/backup/write.ts';
import { connect, connectFile, using } from '../../src/store/connect.ts';
import { sqliteFile } from '../../src/store/location.ts';
import { appliedMigrations, applyMigrations, MIGRATIONS } from '../../src/store/migrations/index.ts';
import { Store, type StoreLocation } from '../../src/store/store.ts';
import { describeEachDatabase, describeWithSharedPostgres, openStoreAt, sqliteLocation } from '../support/databases.ts';
import { contentsOf, EVERY_BYTE, fill, lobby, rowsOf } from './samples.ts';

const NOW = Date.UTC(2030, 0, 10, 12);
const DAY_MS = 24 * 60 * 60_000;

async function filled(location: StoreLocation) {
  await (await fill(await Store.open(location))).close();
  return location;
}

async function backupOf(location: StoreLocation) {
  const file = join((await sqliteLocation()).dataDir, 'copy.backup');
  await writeBackup(location, file);
  return file;
}

const rowsIn = (file: string) => using(connectFile(file, 'read'), rowsOf);

describeEachDatabase('backups', (openStore, newLocation) => {
  test('a restore brings back every row, and keeps what it replaces as a backup of its own', async () => {
    const location = await filled(await newLocation());
    const original = await contentsOf(location);
    const file = await backupOf(location);
    const store = await Store.open(location);
    await store.servers.saveSettings('2', { seconds: 20 });
    await store.close();
    const changed = await contentsOf(location);

    const { kept } = await restoreBackup(location, file, NOW);
    expect(await contentsOf(location)).toEqual(original);
    await restoreBackup(location, kept!, NOW + 1);
    expect(await contentsOf(location)).toEqual(changed);
    // The keys are back too.
    await expect((await openStore(location)).games.save(undefined, lobby('b', 'p1'), 0)).rejects.toThrow();
  });

  test('one taken during play shows a single instant, and only its owner can read it', async () => {
    const location = await filled(await newLocation());
    const { games } = await openStore(location);
    let isDone = false;
    const pending = backupOf(location).finally(() => {
      isDone = true;
    });
    let opened = 0;
    for (; !isDone; opened++) {
      await games.save(undefined, lobby(`g${opened}`, `x${opened}`), 0);
      await new Promise(setImmediate);
    }
    const rows = await rowsIn(await pending);
    expect(rows.games!.length).toBeLessThan(opened);
    expect(new Set(rows.seats!.map(({ game_id }) => game_id))).toEqual(new Set(rows.games!.map(({ id }) => id)));
    expect(statSync(await pending).mode & 0o077).toBe(0);
  });

  test('one from an older version is upgraded as it is restored', async () => {
    const old = await newLocation();
    await using(await connect(old, 'maintain'), async (database) => {
      await applyMigrations(database, { '001-games': MIGRATIONS['001-games']! });
      await database.insertInto('servers').values({ guild_id: '1', settings: '{"seconds":15}' }).execute();
    });
    const location = await newLocation();
    expect(await restoreBackup(location, await backupOf(old), NOW)).toMatchObject({ kept: undefined });
    await using(await connect(location, 'read'), async (database) => {
      expect(await appliedMigrations(database)).toEqual(Object.keys(MIGRATIONS));
      expect((await rowsOf(database)).servers).toEqual([{ guild_id: '1', settings: '{"seconds":15}' }]);
    });
  });

  test('a host can go back from a newer version, whose data is kept whole and restores only there', async () => {
    const location = await filled(await newLocation());
    const [original, file] = [await contentsOf(location), await backupOf(location)];
    await using(await connect(location, 'maintain'), (database) =>
      applyMigrations(database, {
        '999-later': { up: async (inside) => void (await sql`create table later as select 'x' as a`.execute(inside)) },
      }),
    );
    const newer = await contentsOf(location);

    const { kept } = await restoreBackup(location, file, NOW);
    expect(await contentsOf(location)).toEqual(original);
    expect(await rowsIn(kept!)).toEqual(newer);
    await expect(restoreBackup(location, kept!, NOW)).rejects.toThrow(/newer version/);
  });

  test('a restore that fails half way changes nothing', async () => {
    const location = await filled(await newLocation());
    const before = await contentsOf(location);
    const source = await filled(await sqliteLocation());
    await using(await connect(source, 'maintain'), (database) => sql`drop table memberships`.execute(database));
    await expect(restoreBackup(location, await backupOf(source), NOW)).rejects.toThrow(/memberships.*Nothing was/);
    expect(await contentsOf(location)).toEqual(before);
  });

  test('with no data there is nothing to back up', async () => {
    await expect(backupOf(await newLocation())).rejects.toThrow(/There is no data in/);
  });

  test('one is taken a day, and the last seven are kept', async () => {
    const location = await filled(await newLocation());
    const folder = backupFolder(location);
    mkdirSync(folder);
    for (const name of ['mine.db', 'daily-2029-01-01.db.77.partial']) writeFileSync(join(folder, name), 'x');
    for (let day = 0; day < 9; day++) {
      expect(await backUpToday(location, NOW + day * DAY_MS)).toBeDefined();
      expect(await backUpToday(location, NOW + day * DAY_MS + 3_600_000)).toBeUndefined();
    }
    const days = [12, 13, 14, 15, 16, 17, 18].map((day) => `daily-2030-01-${day}.db`);
    expect(readdirSync(folder).sort()).toEqual([...days, 'mine.db']);

    await expect(backUpToday(location, NOW + 9 * DAY_MS, AbortSignal.abort())).rejects.toThrow(/Could not write/);
    expect(readdirSync(folder).sort()).toEqual([...days, 'mine.db']);
  });
});

describeWithSharedPostgres('moving between databases', (newLocation) => {
  test('from SQLite into PostgreSQL and back loses nothing', async () => {
    const [first, second, third] = [await filled(await sqliteLocation()), await newLocation(), await sqliteLocation()];
    await restoreBackup(second, await backupOf(first), NOW);
    await restoreBackup(third, await backupOf(second), NOW);
    const original = await contentsOf(first);
    expect(original.photos![0]!.bytes.equals(EVERY_BYTE)).toBe(true);
    expect(await contentsOf(second)).toEqual(original);
    expect(await contentsOf(third)).toEqual(original);
  });

  test('another program’s database is not replaced', async () => {
    const location = await newLocation();
    await using(await connect(location, 'maintain'), (database) => sql`create table shop (a text)`.execute(database));
    const file = await backupOf(await filled(await sqliteLocation()));
    await expect(restoreBackup(location, file, NOW)).rejects.toThrow(/another program's tables/);
    expect(await contentsOf(location)).toEqual({ shop: [] });
  });
});

describe('files', () => {
  const withByteChanged = (bytes: Buffer) =>
    Buffer.from(bytes).fill('D', bytes.indexOf('drop'), bytes.indexOf('drop') + 1);
  test.each<[string, (bytes: Buffer) => Buffer | string, RegExp]>([
    ['text', () => 'DISCORD_TOKEN=abc\n'.repeat(99), /is not a backup of Eight Crowns/],
    ['an empty file', () => '', /is not a backup of Eight Crowns/],
    ['half a backup', (bytes) => bytes.subarray(0, bytes.length / 2), /damaged or cut short/],
    ['a backup without its last bytes', (bytes) => bytes.subarray(0, -10), /damaged/],
    ['a backup with one letter changed', withByteChanged, /damaged: it has changed/],
  ])('%s is not restored', async (_name, spoil, reason) => {
    const location = await filled(await sqliteLocation());
    const [before, file] = [await contentsOf(location), await backupOf(location)];
    writeFileSync(file, spoil(readFileSync(file)));
    await expect(restoreBackup(location, file, NOW)).rejects.toThrow(reason);
    expect(await contentsOf(location)).toEqual(before);
    expect(existsSync(backupFolder(location))).toBe(false);
  });

  test('a missing file and a folder are named as such', async () => {
    const location = await sqliteLocation();
    await expect(restoreBackup(location, join(location.dataDir, 'x'), NOW)).rejects.toThrow(/does not exist/);
    await expect(restoreBackup(location, location.dataDir, NOW)).rejects.toThrow(/is not a plain file/);
    await expect(writeBackup(location, location.dataDir)).rejects.toThrow(/is not a plain file/);
  });

  test('a backup overwrites an earlier one, and nothing else', async () => {
    const location = await filled(await sqliteLocation());
    const [before, file] = [await contentsOf(location), await backupOf(location)];
    await writeBackup(location, file);
    writeFileSync(file, 'my notes');
    for (const precious of [file, sqliteFile(location)]) {
      await expect(writeBackup(location, precious)).rejects.toThrow(/exists and is not a backup/);
    }
    expect([readFileSync(file, 'utf8'), await contentsOf(location)]).toEqual(['my notes', before]);
  });

  test('a damaged database is replaced, and kept byte for byte', async () => {
    const source = await filled(await sqliteLocation());
    const location = await sqliteLocation();
    writeFileSync(sqliteFile(location), 'rubble '.repeat(999));
    const { kept } = await restoreBackup(location, await backupOf(source), NOW);
    expect(readFileSync(kept!, 'utf8')).toBe('rubble '.repeat(999));
    expect(await contentsOf(location)).toEqual(await contentsOf(source));
  });

  test('the database file itself can be restored, but a backup can’t be run as one', async () => {
    const source = await filled(await sqliteLocation());
    const [restored, copied] = [await sqliteLocation(), await sqliteLocation()];
    await restoreBackup(restored, sqliteFile(source), NOW);
    expect(await contentsOf(restored)).toEqual(await contentsOf(source));

    copyFileSync(await backupOf(source), sqliteFile(copied));
    await expect(openStoreAt(copied)).rejects.toThrow(/is a backup\. .* restore FILE/);
  });
});
