import type { Point } from './cell.ts';

/** Crown 1 is red, and so on. */
export const CROWN_COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'brown', 'white'] as const;
export const CROWN_EMOJI = ['🔴', '🟠', '🟡', '🟢', '🔵', '🟣', '🟤', '⚪'] as const;
export const MAX_CROWNS = CROWN_COLOURS.length;
/** The most strokes that a motif or a board holds. */
export const MAX_STROKES = 120;

export const SHAPES = ['line', 'arc', 'circle', 'ring', 'wave', 'zigzag', 'dot'] as const;
export type Shape = (typeof SHAPES)[number];

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** An arc's height, as a share of the distance between its crowns. */
export const ARC_HEIGHTS = { flat: 0.14, normal: 0.28, half: 0.5, loop: 1.1 } as const;
export type ArcHeight = keyof typeof ARC_HEIGHTS;

/** A ring's radius in cells. */
export const RING_SIZES = { small: 0.75, normal: 1.5, big: 2.5 } as const;
export type RingSize = keyof typeof RING_SIZES;

/** `from`, `to` and `at` are crown numbers, counted from 1 along the drawing's points. */
export type Stroke =
  | { shape: 'line' | 'circle' | 'wave' | 'zigzag'; from: number; to: number }
  | { shape: 'arc'; from: number; to: number; bulge: Direction; height: ArcHeight }
  | { shape: 'ring'; at: number; size: RingSize }
  | { shape: 'dot'; at: number };

export type Order = Stroke | 'undo';

export interface Drawing {
  points: Point[];
  strokes: Stroke[];
}

export function crownsOf(stroke: Stroke): number[] {
  return 'at' in stroke ? [stroke.at] : [stroke.from, stroke.to];
}

/** Whether one order in the notation could ask for all of these, as `1-2-3` and `ring 1 2` do. */
export function isOneOrder(orders: readonly Order[]): boolean {
  return orders.slice(1).every((order, index) => {
    const before = orders[index];
    if (order === 'undo' || before === 'undo' || order.shape !== before?.shape) return false;
    return 'at' in order || order.from === crownsOf(before).at(-1);
  });
}

export function pointOf(points: readonly Point[], crown: number): Point {
  const point = points[crown - 1];
  if (!point) throw new RangeError(`There is no crown ${crown} among ${points.length}`);
  return point;
}

export function renumber(stroke: Stroke, crownFor: (crown: number) => number): Stroke {
  return 'at' in stroke
    ? { ...stroke, at: crownFor(stroke.at) }
    : { ...stroke, from: crownFor(stroke.from), to: crownFor(stroke.to) };
}

/** Equal for strokes that look alike, whichever end they start from. */
export function strokeKey(stroke: Stroke): string {
  if ('at' in stroke) return stroke.shape === 'ring' ? `ring ${stroke.at} ${stroke.size}` : `dot ${stroke.at}`;
  const key = `${stroke.shape} ${Math.min(stroke.from, stroke.to)} ${Math.max(stroke.from, stroke.to)}`;
  return stroke.shape === 'arc' ? `${key} ${stroke.bulge} ${stroke.height}` : key;
}
