import { expect, test } from 'vitest';
import { filterInSlices, joinInSlices, mapInSlices } from '../../src/base/slices.ts';

/** Longer than a slice, so that a pause must follow. */
function work() {
  for (const end = performance.now() + 5; performance.now() < end; );
}

test('the event loop turns between the steps of a long list', async () => {
  const seen: string[] = [];
  const doubled = await mapInSlices('a', [1, 2, 3], (number) => {
    work();
    seen.push('step');
    setImmediate(() => seen.push('other'));
    return 2 * number;
  });
  expect(doubled).toEqual([2, 4, 6]);
  expect(seen).toEqual(['step', 'other', 'step', 'other', 'step']);
});

test('a server with many lists gets no more turns than one with a single list', async () => {
  const turns: string[] = [];
  const list = (server: string) =>
    mapInSlices(server, [0, 1, 2, 3], (step) => {
      work();
      if (step > 0) turns.push(server);
    });
  await Promise.all([...'aaaab'].map(list));
  expect(turns.slice(0, 6).join('')).toBe('ababab');
});

test('filtering and joining keep the order', async () => {
  expect(await filterInSlices('a', [1, 2, 3, 4], (number) => number % 2 === 0)).toEqual([2, 4]);
  expect(
    String(
      await joinInSlices(
        'a',
        ['ei', '', 'ght'].map((text) => Buffer.from(text)),
      ),
    ),
  ).toBe('eight');
});
