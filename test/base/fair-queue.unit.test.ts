import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue } from '../../src/base/fair-queue.ts';

/** Requests are named by their server's letter, and each runs until it is finished by name. */
function queueOf(limits: object) {
  const queue = new FairQueue({ running: 1, waitingPerServer: 9, waiting: 99, ...limits });
  const started: string[] = [];
  const ends = new Map<string, () => void>();
  const ask = (name: string, key = name) =>
    queue.run(name[0]!, key, () => {
      started.push(name);
      return new Promise((resolve) => ends.set(name, () => resolve(name)));
    });
  const finish = async (name: string) => {
    ends.get(name)!();
    await setImmediate();
  };
  return { queue, started, ask, finish };
}

test('servers take turns, however much one has asked for', async () => {
  const { started, ask, finish } = queueOf({});
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']) void ask(name);
  for (let count = 0; count < 7; count++) await finish(started.at(-1)!);
  expect(started).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
});

test('a server has one request running, and leaves the other places free', () => {
  const { started, ask } = queueOf({ running: 2 });
  for (const name of ['a1', 'a2', 'b1', 'c1']) void ask(name);
  expect(started).toEqual(['a1', 'b1']);
});

test('a repeat takes the place of the request that waits, even in a full queue', async () => {
  const { started, ask, finish } = queueOf({ waitingPerServer: 2 });
  const [first, second] = [ask('a1', 'same'), ask('a2', 'same')];
  void ask('a3');
  void ask('a4', 'same');
  expect(await second).toEqual({ status: 'replaced' });
  for (const name of ['a1', 'a4']) await finish(name);
  expect(await first).toEqual({ status: 'done', value: 'a1' });
  expect(started).toEqual(['a1', 'a4', 'a3']);
});

test('a full queue refuses, for one server or for all, until there is room', async () => {
  const { started, ask, finish } = queueOf({ waitingPerServer: 1, waiting: 2 });
  for (const name of ['a1', 'a2']) void ask(name);
  expect(await ask('a3')).toEqual({ status: 'full' });
  void ask('b1');
  expect(await ask('c1')).toEqual({ status: 'full' });
  await finish('a1');
  void ask('c2');
  for (const name of ['b1', 'a2']) await finish(name);
  expect(started).toEqual(['a1', 'b1', 'a2', 'c2']);
});

test('a request that fails costs only itself', async () => {
  const { queue } = queueOf({});
  const failing = queue.run('a', 'first', () => Promise.reject(new Error('broken')));
  const next = queue.run('a', 'second', async () => 2);
  await expect(failing).rejects.toThrow('broken');
  expect(await next).toEqual({ status: 'done', value: 2 });
});
