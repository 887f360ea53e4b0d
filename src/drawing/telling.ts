import { curveOf, lengthOf } from './geometry.ts';
import type { Drawing, Shape, Stroke } from './stroke.ts';

// The crowns already hint at the straight lines between them, but not at any curve.
const SURPRISE: Record<Shape, number> = { dot: 1, line: 1, ring: 1.5, circle: 1.5, arc: 2, wave: 2, zigzag: 2 };

/** The strokes in the order that lets a picture dawn slowly: short and straight ones before long curves. */
export function leastTellingFirst({ points, strokes }: Drawing): Stroke[] {
  const telling = (stroke: Stroke): number => lengthOf(curveOf(stroke, points)) * SURPRISE[stroke.shape];
  return strokes.toSorted((a, b) => telling(a) - telling(b));
}
