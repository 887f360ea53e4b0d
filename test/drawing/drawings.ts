import fc from 'fast-check';
import { bulgesBetween } from '../../src/drawing/bulge.ts';
import { COLUMNS, ROWS } from '../../src/drawing/cell.ts';
import { type Drawing, SHAPES, type Stroke } from '../../src/drawing/stroke.ts';

/** Crowns 1 and 2 are level, and no other pair is level or upright. */
export const POINTS = [
  [1, 1],
  [9, 1],
  [13, 4],
  [12, 8],
  [7, 10],
  [3, 9],
  [0, 6],
  [6, 5],
].map(([x, y]) => ({ x: x!, y: y! }));

const points = fc.uniqueArray(fc.record({ x: fc.nat(COLUMNS - 1), y: fc.nat(ROWS - 1) }), {
  minLength: 2,
  maxLength: 8,
  selector: ({ x, y }) => `${x} ${y}`,
});

export const drawings: fc.Arbitrary<Drawing> = points.chain((points) => {
  const stroke = fc
    .record({
      shape: fc.constantFrom(...SHAPES),
      ends: fc.uniqueArray(fc.integer({ min: 1, max: points.length }), { minLength: 2, maxLength: 2 }),
      side: fc.nat(1),
      height: fc.constantFrom('flat', 'normal', 'half', 'loop'),
      size: fc.constantFrom('small', 'normal', 'big'),
    })
    .map(({ shape, ends, side, height, size }): Stroke => {
      const [from, to] = ends as [number, number];
      if (shape === 'dot') return { shape, at: from };
      if (shape === 'ring') return { shape, at: from, size };
      if (shape !== 'arc') return { shape, from, to };
      return { shape, from, to, height, bulge: bulgesBetween(points[from - 1]!, points[to - 1]!)[side]! };
    });
  return fc.array(stroke, { minLength: 1, maxLength: 20 }).map((strokes) => ({ points, strokes }));
});
