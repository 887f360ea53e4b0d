// A curve is traced once. Crowns stand on a grid, so the same few shapes come up at every table.
import type { Point } from '../drawing/cell.ts';
import { Coverage } from './coverage.ts';
import { Lru } from './lru.ts';
import { bytesOf, listPixels, type PixelList } from './pixel-list.ts';
import type { Curve, Rect } from './surface.ts';

/** Points are rounded to this many steps a pixel. */
const STEPS = 16;

const cache = new Lru<PixelList>(12 * 2 ** 20, bytesOf);
let coverage = new Coverage(0);

/** The curve in black, from `origin`. A curve that lies whole pixels further on gives the very same list. */
export function pixelsOfCurve(curve: Curve, width: number): { pixels: PixelList; origin: Point } {
  const [first = { x: 0, y: 0 }] = curve;
  const origin = { x: Math.round(first.x), y: Math.round(first.y) };
  const stepsOf = (value: number, from: number): number => Math.round((value - from) * STEPS);
  let key = String.fromCharCode(Math.round(width * STEPS));
  for (const { x, y } of curve) key += String.fromCharCode(stepsOf(x, origin.x), stepsOf(y, origin.y));
  const pixels = cache.get(key, () => {
    const rounded = curve.map(({ x, y }) => ({ x: stepsOf(x, origin.x) / STEPS, y: stepsOf(y, origin.y) / STEPS }));
    return trace(rounded, Math.round(width * STEPS) / STEPS);
  });
  return { pixels, origin };
}

function trace(curve: Curve, width: number): PixelList {
  const box = boxAround(curve, Math.ceil(width / 2) + 1);
  if (coverage.opacities.length < box.width * box.height) coverage = new Coverage(box.width * box.height);
  coverage.trace(curve, width, box);
  const { places, opacities, count } = coverage;
  const sorted = places.subarray(0, count).sort();
  const colours = sorted.map((place) => {
    const at = (place >> 16) * box.width + (place & 0xffff);
    const opacity = opacities[at] ?? 0;
    opacities[at] = 0;
    return opacity << 24;
  });
  return listPixels(box, sorted, colours);
}

function boxAround(curve: Curve, margin: number): Rect {
  const [xs, ys] = [curve.map(({ x }) => x), curve.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(0, ...xs)) - margin, Math.floor(Math.min(0, ...ys)) - margin];
  return {
    x,
    y,
    width: Math.ceil(Math.max(0, ...xs)) + margin - x,
    height: Math.ceil(Math.max(0, ...ys)) + margin - y,
  };
}
