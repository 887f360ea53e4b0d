// The soak's kills land anywhere in an import. These wait until it is writing.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/store/location.ts';
import type { Store, StoreLocation } from '../../src/store/store.ts';
import { describeEachDatabase } from '../support/databases.ts';
import { BotProcess } from '../support/process.ts';
import { processHarness } from '../support/process-harness.ts';
import { Imports } from './imports.ts';

async function isWriting(location: StoreLocation, { database }: Store) {
  if (location.databaseUrl) {
    const locks = sql`select 1 from pg_locks where relation = 'motifs'::regclass and mode = 'RowExclusiveLock'
      and database = (select oid from pg_database where datname = current_database())`;
    return (await locks.execute(database)).rows.length > 0;
  }
  const file = new Sqlite(sqliteFile(location));
  try {
    file.exec('PRAGMA busy_timeout = 10; BEGIN IMMEDIATE; ROLLBACK');
    return false;
  } catch {
    return true;
  } finally {
    file.close();
  }
}

describeEachDatabase('an import', (openStore, newLocation) => {
  test('that is killed as it writes is stored whole or not at all', { timeout: 180_000 }, async () => {
    const { standIn, location, variables } = await processHarness(await newLocation());
    const store = await openStore(location);
    // Many strokes make the transaction long enough to be caught in.
    const imports = new Imports(standIn, Array(55).fill('1-2-3').join());
    const killAfter = async (delayMs: number) => {
      const bot = await BotProcess.start(variables);
      const isConfirmed = await imports.begin();
      while (!isConfirmed() && !(await isWriting(location, store))) await sleep(2);
      await sleep(delayMs);
      await bot.kill();
    };
    for (const delayMs of [0, 25, 80]) await killAfter(delayMs);
    // On busy cores a kill can come too late.
    for (let more = 0; more < 5 && (await imports.check(store)).nothing === 0; more++) await killAfter(0);
    await BotProcess.start(variables);
    await expect.poll(await imports.begin(), { timeout: 60_000 }).toBe(true);
    const { whole, nothing } = await imports.check(store);
    expect(Math.min(whole, nothing)).toBeGreaterThan(0);
  });
});
