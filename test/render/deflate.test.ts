// zlib reads back what our own deflater wrote, and checks its checksum.
import { setImmediate } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { boardPng } from '../../src/render/board-png.ts';
import { codeFor } from '../../src/render/deflate/block-code.ts';
import { CHUNK_BITS, OverlayDeflater } from '../../src/render/deflate/overlay-deflater.ts';
import { paintScene, sizeOf } from '../../src/render/paint-scene.ts';
import { OutOfTimeError, PaletteSurface } from '../../src/render/palette-surface.ts';
import { renderScene } from '../../src/render/pictures.ts';
import type { Scene } from '../../src/render/scene.ts';
import { board } from './looking.ts';

const byte = fc.integer({ min: 0, max: 255 });
/** Runs of every length round the limits, and patterns that repeat. */
const bytes = fc
  .array(fc.tuple(fc.array(byte, { minLength: 1, maxLength: 7 }), fc.oneof(fc.nat(6), fc.nat(600))), { maxLength: 20 })
  .map((parts) => Buffer.concat(parts.map(([pattern, length]) => Buffer.alloc(length, Buffer.from(pattern)))));

test('any bytes over any backdrop come back whole, whatever the code was fitted to', () => {
  const patches = fc.array(fc.tuple(fc.nat(), bytes), { maxLength: 3 });
  fc.assert(
    fc.property(
      bytes,
      bytes,
      fc.integer({ min: 2, max: 50 }),
      fc.array(patches),
      (backdrop, sample, period, pictures) => {
        const deflater = new OverlayDeflater(backdrop, codeFor(sample, period));
        for (const picture of pictures) {
          const [rows, painted] = [Buffer.from(backdrop), new Uint8Array((backdrop.length >> CHUNK_BITS) + 1)];
          for (const [place, patch] of picture) {
            const start = place % (rows.length + 1);
            const end = start + patch.copy(rows, start, 0, place % 90);
            for (let at = start; at < end; at++) painted[at >> CHUNK_BITS] = 1;
          }
          expect(inflateSync(deflater.deflate(rows, painted)).equals(rows)).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('a code stays within deflate’s longest, however lopsided its sample', () => {
  const sample = Buffer.concat(
    Array.from({ length: 19 }, (_, power) =>
      Buffer.alloc(3 * 2 ** power, Buffer.from([power, 100 + power, 200 + power])),
    ),
  );
  const every = Buffer.from(Array.from({ length: 256 }, (_, value) => value));
  const deflater = new OverlayDeflater(every, codeFor(sample, 7));
  expect(inflateSync(deflater.deflate(every, new Uint8Array(5).fill(1)))).toEqual(every);
});

test('a board’s PNG holds every pixel that was painted, at the paper’s edges too', () => {
  const cell = fc.record({ x: fc.nat(14), y: fc.nat(10) });
  const pair = fc.uniqueArray(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 2 });
  const stroke = fc
    .tuple(pair, fc.constantFrom('line', 'circle', 'wave', 'zigzag'))
    .map(([[from, to], shape]) => ({ shape, from, to }));
  const scenes = fc.record({
    paper: fc.constantFrom('board', 'sheet', 'reveal'),
    points: fc.uniqueArray(cell, { minLength: 4, maxLength: 8, selector: ({ x, y }) => `${x} ${y}` }),
    strokes: fc.array(stroke, { maxLength: 5 }),
    pending: fc.array(stroke, { maxLength: 3 }),
    newest: fc.nat(2),
    heldCrown: fc.nat(4),
    isUnlabelled: fc.boolean(),
    caption: fc.constantFrom(undefined, 'Boat', 'W'.repeat(60)),
  }) as fc.Arbitrary<Scene>;
  fc.assert(
    fc.property(scenes, (scene) => {
      const surface = new PaletteSurface(sizeOf(scene));
      paintScene(surface, scene);
      const png = boardPng(scene);
      const start = png.indexOf('IDAT') + 4;
      expect(inflateSync(png.subarray(start, start + png.readUInt32BE(start - 8))).equals(surface.rows)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a board that runs out of time spoils no later one, and a worker thread paints the same', async () => {
  const scene = board('C8 M8 K10 E10', '1-2-3, circle 1 3');
  const png = boardPng(scene);
  expect(() => boardPng(board('A1 O11', 'circle 1 2'), 0)).toThrow(OutOfTimeError);
  expect(boardPng(scene)).toEqual(png);

  await setImmediate();
  const now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockReturnValueOnce(now - 1000);
  const late = renderScene(scene);
  clock.mockRestore();
  expect(await Promise.race([late, 'still on its way'])).toBe('still on its way');
  expect(await late).toEqual(png);
});

test('the event loop turns while a thousand boards are asked for at once', async () => {
  let done = 0;
  const boards = Array.from({ length: 1000 }, () => renderScene(board('A1 B2', '1-2')).then(() => done++));
  await setImmediate();
  expect(done).toBeLessThan(1000);
  await Promise.all(boards);
});
