import { copyFileSync, symlinkSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { CheckpointingDriver } from '../../src/store/checkpointing-driver.ts';
import { connectFile, using } from '../../src/store/connect.ts';
import { sizeOfFile, sqliteFile } from '../../src/store/location.ts';
import type { Store } from '../../src/store/store.ts';
import { openStoreAt, sqliteLocation } from '../support/databases.ts';

/** Stops the time that checkpoints go by. Returns the way to move it on. */
function stopTime() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return (milliseconds: number) => (now += milliseconds);
}

function addPhoto({ database }: Store, id: string, megabytes: number) {
  const photo = { id, guild_id: '1', owner_id: '2', bytes: Buffer.alloc(megabytes * 2 ** 20) };
  return database.insertInto('photos').values(photo).execute();
}

test('a checkpoint comes once the log is long, after the commit and not in it, and cuts the log back', async () => {
  const [location, pass] = [await sqliteLocation(), stopTime()];
  const store = await openStoreAt(location);
  const photosInTheFileAlone = async (afterMs: number) => {
    const copy = `${sqliteFile(location)}.${pass(afterMs)}`;
    // The first may start a checkpoint, and the second waits for it.
    await store.ping();
    await store.ping();
    copyFileSync(sqliteFile(location), copy);
    const rows = await using(connectFile(copy, 'read'), (file) => file.selectFrom('photos').select('id').execute());
    return rows.map(({ id }) => id).sort();
  };
  await addPhoto(store, 'small', 1);
  expect(await photosInTheFileAlone(1000)).toEqual([]);
  await addPhoto(store, 'large', 20);
  expect(await photosInTheFileAlone(1)).toEqual([]);
  expect(await photosInTheFileAlone(1000)).toEqual(['large', 'small']);
  expect(sizeOfFile(`${sqliteFile(location)}-wal`)).toBe(4 * 2 ** 20);
});

test('the log of a database that is reached through a link is cut back too', async () => {
  const [location, linked, pass] = [await sqliteLocation(), await sqliteLocation(), stopTime()];
  await (await openStoreAt(location)).close();
  symlinkSync(sqliteFile(location), sqliteFile(linked));
  const store = await openStoreAt(linked);
  pass(1000);
  await addPhoto(store, 'large', 5);
  await store.ping();
  expect(sizeOfFile(`${sqliteFile(location)}-wal`)).toBe(4 * 2 ** 20);
});

test('commits go on after a checkpoint that met another writer', async () => {
  const [location, pass] = [await sqliteLocation(), stopTime()];
  const store = await openStoreAt(location);
  await addPhoto(store, 'before', 5);
  await using(connectFile(sqliteFile(location), 'maintain'), async (other) => {
    await other.transaction().execute(async () => {
      pass(1000);
      await store.ping();
      await store.ping();
    });
    await addPhoto(store, 'after', 0);
    expect(await other.selectFrom('photos').select('id').execute()).toHaveLength(2);
  });
});

test('the next query and the closing wait for a checkpoint, and go on if it fails', async () => {
  const pass = stopTime();
  const done: string[] = [];
  let fail = (_: Error) => {};
  const database = { close: () => void done.push('closed'), prepare: () => expect.unreachable() };
  const driver = new CheckpointingDriver({ database }, () => new Promise((_, reject) => (fail = reject)));
  await driver.init();
  await driver.acquireConnection();
  pass(1000);
  await driver.releaseConnection();

  const waiting = [driver.acquireConnection().then(() => done.push('acquired')), driver.destroy()];
  await setImmediate();
  expect(done).toEqual([]);
  fail(new Error('database or disk is full'));
  await Promise.all(waiting);
  expect(done.sort()).toEqual(['acquired', 'closed']);
});
