// What a crown looks like, and where it stands.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { COLUMNS, type Point, ROWS } from '../drawing/cell.ts';
import { COLOURS, CROWN_PAINTS } from './colours.ts';
import { fontOf } from './fonts.ts';
import { CELL } from './layout.ts';
import type { Sprite } from './surface.ts';

// On a square of 44, with the line's width to spare: crowns on neighbouring cells touch at most.
const OUTLINE = [
  [5.5, 40.5],
  [1.8, 7.5],
  [12.5, 14.5],
  [22, 2.5],
  [31.5, 14.5],
  [42.2, 7.5],
  [38.5, 40.5],
] as const;

function paintShape(context: SKRSContext2D, size: number, fill: string, outline: string): void {
  context.scale(size / 44, size / 44);
  for (const [x, y] of OUTLINE) context.lineTo(x, y);
  context.closePath();
  Object.assign(context, { fillStyle: fill, strokeStyle: outline, lineWidth: 2.6, lineJoin: 'round' });
  context.fill();
  context.stroke();
}

/** A numbered crown that fills a square of `size` pixels. */
export function crownSprite(crown: number, size: number = CELL): Sprite {
  const paints = CROWN_PAINTS[crown - 1];
  if (!paints) throw new RangeError(`There is no crown ${crown}`);
  return {
    key: `crown ${crown} ${size}`,
    width: size,
    height: size,
    paint(context) {
      paintShape(context, size, paints.fill, COLOURS.ink);
      Object.assign(context, { font: fontOf(29), fillStyle: paints.number, textAlign: 'center' });
      context.fillText(String(crown), 22, 36);
    },
  };
}

/** The gold crown without a number that marks the king's name. */
export function kingSprite(size: number): Sprite {
  return {
    key: `king ${size}`,
    width: size,
    height: size,
    paint: (context) => paintShape(context, size, COLOURS.gold, COLOURS.gold),
  };
}

// In order of preference, first just clear of the dot. Only a crowd of dots needs more than a cell.
const STEPS_ASIDE = [0.72, 1, 1.36, 2, 3, 4, 5].flatMap((reach) =>
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x = 0, y = 0]) => ({ x: x * reach, y: y * reach })),
);
// How far a crown may stand beyond the outer cells and still be on the paper.
const LEEWAY = 0.36;

/** Where each crown stands, in cells: on its point, or beside it if that would hide a dot. */
export function placeCrowns(points: readonly Point[], dotted: ReadonlySet<number>): Point[] {
  const places = [...points];
  for (const [index, point] of points.entries()) {
    if (!dotted.has(index + 1)) continue;
    const others = places.filter((_, other) => other !== index);
    const isFree = (place: Point): boolean =>
      Math.min(place.x, place.y, COLUMNS - 1 - place.x, ROWS - 1 - place.y) >= -LEEWAY &&
      others.every((other) => gap(place, other) > 0.99) &&
      points.every((other) => gap(place, other) > 0.7);
    places[index] = STEPS_ASIDE.map(({ x, y }) => ({ x: point.x + x, y: point.y + y })).find(isFree) ?? point;
  }
  return places;
}

function gap(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
