import { copyFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { CheckpointingDriver } from '../../src/store/checkpointing-driver.ts';
import { connectFile, using } from '../../src/store/connect.ts';
import { sqliteFile } from '../../src/store/location.ts';
import { openStoreAt, sqliteLocation } from '../support/databases.ts';

/** Stops the time that checkpoints go by. Returns the way to move it on. */
function stopTime() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return (milliseconds: number) => (now += milliseconds);
}

test('a commit leaves the checkpoint for later, however large it is', async () => {
  const [location, pass] = [await sqliteLocation(), stopTime()];
  const store = await openStoreAt(location);
  const photosInTheFileAlone = () => {
    const copy = `${sqliteFile(location)}.${performance.now()}`;
    copyFileSync(sqliteFile(location), copy);
    return using(connectFile(copy, 'read'), (database) => database.selectFrom('photos').select('id').execute());
  };
  const photo = { id: 'large', guild_id: '1', owner_id: '2', bytes: Buffer.alloc(20 * 2 ** 20) };
  await store.database.insertInto('photos').values(photo).execute();
  await store.ping();
  expect(await photosInTheFileAlone()).toEqual([]);

  pass(2500);
  await store.ping();
  await store.ping();
  expect(await photosInTheFileAlone()).toEqual([{ id: 'large' }]);
});

test('the next query and the closing wait for a checkpoint, and go on if it fails', async () => {
  const pass = stopTime();
  const done: string[] = [];
  let fail = (_: Error) => {};
  const database = { close: () => void done.push('closed'), prepare: () => expect.unreachable() };
  const driver = new CheckpointingDriver({ database }, () => new Promise((_, reject) => (fail = reject)));
  await driver.init();
  await driver.acquireConnection();
  pass(2500);
  await driver.releaseConnection();

  const waiting = [driver.acquireConnection().then(() => done.push('acquired')), driver.destroy()];
  await setImmediate();
  expect(done).toEqual([]);
  fail(new Error('database or disk is full'));
  await Promise.all(waiting);
  expect(done.sort()).toEqual(['acquired', 'closed']);
});
