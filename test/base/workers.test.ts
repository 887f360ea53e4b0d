import { threadId } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { QueueFullError } from '../../src/base/fair-queue.ts';
import { WorkerPool } from '../../src/base/workers.ts';
import { preparePhotoFor } from '../../src/motifs/off-thread.ts';
import { renderTrace } from '../../src/render/pictures.ts';
import { board, cells, plainPhoto } from '../render/looking.ts';

const JOBS = new URL('jobs.js', import.meta.url).href;

function poolOf(timeoutMs = 60_000, heapMb = 32) {
  const limits = { running: 1, waitingPerServer: 3, waiting: 10 };
  const pool = new WorkerPool({ limits, heapMb, timeoutMs, isBackground: false });
  return (server: string, name: string, ...args: unknown[]): Promise<any> => pool.run({ server }, JOBS, name, args);
}

test('a job runs on another thread, and a Buffer stays one on its way there and back', async () => {
  const bytes = Buffer.from('crown');
  const result = await poolOf()('a', 'echo', bytes);
  expect(result).toMatchObject({ isBuffer: true, value: expect.any(Buffer) });
  expect([String(result.value), String(bytes)]).toEqual(['crown', 'crown']);
  expect(result.threadId).not.toBe(threadId);
});

test.each([
  ['throws', 'refuse', /No such crown/, undefined],
  ['ends its thread', 'exit', /exited/, undefined],
  ['crashes its thread', 'crash', /Nobody catches this/, undefined],
  ['runs out of memory', 'hoard', /memory/, undefined],
  ['never ends', 'spin', /took too long/, 5000],
])('a job that %s fails alone', async (_, name, cause, timeoutMs) => {
  const run = poolOf(timeoutMs);
  const [failing, own, other] = [run('a', name), run('a', 'echo', 1), run('b', 'echo', 2)];
  await expect(failing).rejects.toThrow(cause);
  expect([(await own).value, (await other).value]).toEqual([1, 2]);
});

test('servers take turns, and one whose queue is full is refused alone', async () => {
  const run = poolOf();
  const done: string[] = [];
  const ask = (name: string) => run(name[0]!, 'echo', name).then(({ value }) => done.push(value));
  const asked = ['a1', 'a2', 'a3', 'a4'].map(ask);
  await expect(ask('a5')).rejects.toThrow(QueueFullError);
  await Promise.all([...asked, ask('b1')]);
  expect(done).toEqual(['a1', 'b1', 'a2', 'a3', 'a4']);
});

test('a job whose thread can’t start fails with the cause', async () => {
  await expect(poolOf(60_000, 1)('a', 'echo', 1)).rejects.toThrow(/memory/);
});

test('a server whose queue is full still gets its game’s picture, and the next step of its import', async () => {
  const photo = await plainPhoto('red', 20, 20);
  const trace = { scene: board(''), lines: [cells('A1 B2')], pencil: false };
  const asked = Promise.allSettled(
    Array.from({ length: 12 }, () => renderTrace(trace, { server: 'a', isLive: false })),
  );
  const [live, step] = await Promise.all([
    renderTrace(trace, { server: 'a', isLive: true }),
    preparePhotoFor('a', photo),
  ]);
  expect([live.toString('latin1', 0, 3), step.ok]).toEqual(['GIF', true]);
  expect((await asked).filter(({ status }) => status === 'rejected')).toHaveLength(1);
});
