import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, type Point } from '../../src/drawing/cell.ts';
import { curveOf, lengthOf } from '../../src/drawing/geometry.ts';
import { parseStrokes } from '../../src/drawing/notation.ts';
import { drawings } from './drawings.ts';

// Ten cells from 1 to 2, level, and six from 3 to 4, upright.
const POINTS = [
  { x: 2, y: 5 },
  { x: 12, y: 5 },
  { x: 7, y: 2 },
  { x: 7, y: 8 },
];

function curve(order: string): Point[] {
  const strokes = parseStrokes(order, POINTS);
  if (!strokes.ok) throw new Error(`Bad notation in a test: ${order}`);
  return curveOf(strokes.value[0]!, POINTS);
}

function bounds(points: Point[]) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), up: Math.min(...ys), down: Math.max(...ys) };
}

test.each([
  ['flat', 0.14],
  ['', 0.28],
  ['half', 0.5],
  ['loop', 1.1],
])('the arc height %j is %d of the distance, on each side', (height, share) => {
  expect(bounds(curve(`arc 1 2 up ${height}`)).up).toBeCloseTo(5 - 10 * share, 2);
  expect(bounds(curve(`arc 2 1 down ${height}`)).down).toBeCloseTo(5 + 10 * share, 2);
  expect(bounds(curve(`arc 3 4 left ${height}`)).left).toBeCloseTo(7 - 6 * share, 2);
  expect(bounds(curve(`arc 3 4 right ${height}`)).right).toBeCloseTo(7 + 6 * share, 2);
});

test.each([
  ['ring 1 small', POINTS[0]!, 0.75],
  ['ring 1', POINTS[0]!, 1.5],
  ['ring 1 big', POINTS[0]!, 2.5],
  ['circle 1 2', { x: 7, y: 5 }, 5],
])('%s goes all the way round its centre', (order, centre, radius) => {
  for (const point of curve(order)) expect(distance(centre, point)).toBeCloseTo(radius, 6);
  expect(lengthOf(curve(order))).toBeCloseTo(2 * Math.PI * radius, 1);
});

test('a line is its two ends, and a dot is one point', () => {
  expect(curve('1-2')).toEqual(POINTS.slice(0, 2));
  expect(lengthOf(curve('1-2'))).toBe(10);
  expect(curve('dot 3')).toEqual([POINTS[2]]);
});

test.each(['wave', 'zigzag'])('a %s swings a little to both sides, whichever crown comes first', (shape) => {
  const { up, down } = bounds(curve(`${shape} 1 2`));
  expect(5 - up).toBeCloseTo(down - 5, 6);
  expect(down - 5).toBeGreaterThan(0.15);
  expect(down - 5).toBeLessThan(0.5);
  expect(curve(`${shape} 2 1`)).toEqual(curve(`${shape} 1 2`));
});

test('every open stroke ends on its two crowns', () => {
  fc.assert(
    fc.property(drawings, ({ points, strokes }) => {
      for (const stroke of strokes) {
        if ('at' in stroke || stroke.shape === 'circle') continue;
        const line = curveOf(stroke, points);
        for (const crown of [stroke.from, stroke.to]) {
          const gaps = [line[0]!, line.at(-1)!].map((end) => distance(end, points[crown - 1]!));
          expect(Math.min(...gaps)).toBeLessThan(1e-9);
        }
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
