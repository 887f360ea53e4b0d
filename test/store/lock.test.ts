import { expect, onTestFinished, test } from 'vitest';
import { type Claim, lockData } from '../../src/store/lock.ts';
import type { StoreLocation } from '../../src/store/store.ts';
import { describeEachDatabase, describeWithPostgres, sqliteLocation } from '../support/databases.ts';

async function hold(location: StoreLocation, claim: Claim) {
  const losses: string[] = [];
  const unlock = await lockData(location, claim, ({ message }) => losses.push(message));
  onTestFinished(unlock);
  return { unlock, losses };
}

const shards = (count: number, ...ids: number[]) => ({ count, ids });

describeEachDatabase('the lock', (_openStore, newLocation) => {
  test('keeps a second copy and a restore out until it is freed, and leaves other data alone', async () => {
    const location = await newLocation();
    const first = await hold(location, shards(1, 0));
    await expect(hold(location, shards(1, 0))).rejects.toThrow(/Another copy of Eight Crowns is already running/);
    await expect(hold(location, 'restore')).rejects.toThrow(/is running on .* Stop it first/);
    await hold(await newLocation(), shards(2, 0));

    await first.unlock();
    await hold(location, 'restore');
    await expect(hold(location, shards(1, 0))).rejects.toThrow(/already running|being restored/);
  });
});

test('SQLite takes one process, whatever its shards', async () => {
  const location = await sqliteLocation();
  await hold(location, shards(2, 0));
  await expect(hold(location, shards(2, 1))).rejects.toThrow(/several processes, use PostgreSQL/);
});

describeWithPostgres('shards on PostgreSQL', (postgres, newLocation) => {
  test('may not overlap or differ in their count, and a refused copy holds nothing', async () => {
    const location = await newLocation();
    await hold(location, shards(4, 0, 1));
    await expect(hold(location, shards(4, 1, 2))).rejects.toThrow(/with shard 1\. .* other SHARD_IDS/);
    await expect(hold(location, shards(8, 7))).rejects.toThrow(/SHARD_COUNT=4, and this one has 8/);
    await hold(location, shards(4, 2, 3));
  });

  test('of two different counts that start together, at most one runs', async () => {
    const location = await newLocation();
    const tries = await Promise.allSettled([hold(location, shards(2, 1)), hold(location, shards(3, 2))]);
    expect(tries.map(({ status }) => status)).toContain('rejected');
  });

  test('are taken again after the server restarts', async () => {
    const location = await newLocation();
    const { losses } = await hold(location, shards(1, 0));
    await postgres().restart();
    await expect.poll(() => postgres().advisoryLocks(), { timeout: 30_000 }).toBe(3);
    await expect(hold(location, shards(1, 0))).rejects.toThrow(/already running/);
    expect(losses).toEqual([]);
  });
});
