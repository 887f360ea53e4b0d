// Which way an arc bulges. An arc has two sides to choose from, and each goes by one name.
import type { Point } from './cell.ts';
import type { Direction } from './stroke.ts';

const VECTORS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };

/** 1 or -1 for the two sides of the way from a to b, and 0 for a direction that runs along it. */
export function sideOf(a: Point, b: Point, direction: Direction): number {
  const vector = VECTORS[direction];
  return Math.sign((b.y - a.y) * vector.x - (b.x - a.x) * vector.y);
}

/** The names of the two sides: up and down for a mostly level pair of points, else right and left. */
export function bulgesBetween(a: Point, b: Point): [Direction, Direction] {
  return Math.abs(b.x - a.x) >= Math.abs(b.y - a.y) ? ['up', 'down'] : ['right', 'left'];
}

/** The one name for the side that a direction points to, or nothing if it points to neither. */
export function nameBulge(a: Point, b: Point, direction: Direction): Direction | undefined {
  const side = sideOf(a, b, direction);
  return side === 0 ? undefined : bulgesBetween(a, b).find((name) => sideOf(a, b, name) === side);
}

/** The side away from the middle of the picture, which is where most arcs go. */
export function outwardBulge(a: Point, b: Point, points: readonly Point[]): Direction {
  const [first, second] = bulgesBetween(a, b);
  const crowd = points.reduce((sum, { x, y }) => sum + (b.y - a.y) * (x - a.x) - (b.x - a.x) * (y - a.y), 0);
  return Math.sign(crowd) === sideOf(a, b, first) ? second : first;
}
