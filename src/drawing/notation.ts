// The order notation, as pack files hold it: `1-2-3, arc 1 2 up flat, ring 4 big`.
import { fail, ok, type Result } from '../base/result.ts';
import { nameBulge, outwardBulge } from './bulge.ts';
import type { Point } from './cell.ts';
import {
  ARC_HEIGHTS,
  type ArcHeight,
  DIRECTIONS,
  type Direction,
  MAX_STROKES,
  pointOf,
  RING_SIZES,
  type RingSize,
  SHAPES,
  type Shape,
  type Stroke,
} from './stroke.ts';

/** `order` is the part of the text that is at fault. */
export type OrderProblem =
  | { code: 'unclearOrder' | 'needsTwoCrowns' | 'sameCrown' | 'bulgeAlongLine'; order: string }
  | { code: 'noSuchCrown'; order: string; crown: number; crowns: number }
  | { code: 'tooManyStrokes'; limit: number };

/** One order taken apart, before it is checked against the board. */
export interface OrderParts {
  text: string;
  shape: Shape;
  crowns: number[];
  bulge?: Direction;
  height?: ArcHeight;
  size?: RingSize;
}

export function parseStrokes(text: string, points: readonly Point[]): Result<Stroke[], OrderProblem> {
  const strokes: Stroke[] = [];
  for (const order of text.split(/[,;\n]/).filter((part) => part.trim())) {
    const parts = splitOrder(order.trim());
    if (!parts) return fail({ code: 'unclearOrder', order: order.trim() });
    const built = buildStrokes(parts, points);
    if (!built.ok) return built;
    strokes.push(...built.value);
    if (strokes.length > MAX_STROKES) return fail({ code: 'tooManyStrokes', limit: MAX_STROKES });
  }
  return ok(strokes);
}

function splitOrder(text: string): OrderParts | undefined {
  // `1-2 3-4` lacks a comma. Read as one chain, it would draw a line from 2 to 3 that nobody ordered.
  if (/\d\s+\d/.test(text) && /\d\s*[‐-―−-]\s*\d/.test(text)) return undefined;
  const words = text.toLowerCase().split(/[\s‐-―−-]+/);
  const shape = SHAPES.find((name) => name === words[0]);
  const parts: OrderParts = { text, shape: shape ?? 'line', crowns: [] };
  for (const word of words.slice(shape ? 1 : 0)) {
    const bulge = DIRECTIONS.find((name) => name === word);
    if (/^\d{1,3}$/.test(word)) parts.crowns.push(Number(word));
    else if (shape === 'arc' && bulge && !parts.bulge) parts.bulge = bulge;
    else if (shape === 'arc' && Object.hasOwn(ARC_HEIGHTS, word) && !parts.height) parts.height = word as ArcHeight;
    else if (shape === 'ring' && Object.hasOwn(RING_SIZES, word) && !parts.size) parts.size = word as RingSize;
    else return undefined;
  }
  return parts;
}

/** Checks an order against the crowns on the board. Three crowns or more make a chain. */
export function buildStrokes(parts: OrderParts, points: readonly Point[]): Result<Stroke[], OrderProblem> {
  const { text: order, shape, crowns, size = 'normal', height = 'normal' } = parts;
  const missing = crowns.find((crown) => crown < 1 || crown > points.length);
  if (missing !== undefined) return fail({ code: 'noSuchCrown', order, crown: missing, crowns: points.length });
  if (crowns.length > MAX_STROKES) return fail({ code: 'tooManyStrokes', limit: MAX_STROKES });
  if (crowns.length === 0) return fail({ code: 'unclearOrder', order });
  if (shape === 'dot') return ok(crowns.map((at) => ({ shape, at })));
  if (shape === 'ring') return ok(crowns.map((at) => ({ shape, at, size })));
  if (crowns.length < 2) return fail({ code: 'needsTwoCrowns', order });

  const strokes: Stroke[] = [];
  for (const [index, to] of crowns.entries()) {
    const from = crowns[index - 1];
    if (from === undefined) continue;
    if (from === to) return fail({ code: 'sameCrown', order });
    if (shape !== 'arc') {
      strokes.push({ shape, from, to });
      continue;
    }
    const [a, b] = [pointOf(points, from), pointOf(points, to)];
    const bulge = parts.bulge ? nameBulge(a, b, parts.bulge) : outwardBulge(a, b, points);
    if (!bulge) return fail({ code: 'bulgeAlongLine', order });
    strokes.push({ shape, from, to, bulge, height });
  }
  return ok(strokes);
}

export function makeStrokes(strokes: readonly Stroke[]): string {
  return strokes
    .map((stroke, index) => {
      const previous = strokes[index - 1];
      if (stroke.shape === 'line' && previous?.shape === 'line' && previous.to === stroke.from) return `-${stroke.to}`;
      return (previous ? ', ' : '') + makeStroke(stroke);
    })
    .join('');
}

function makeStroke(stroke: Stroke): string {
  const unlessNormal = (word: string): string => (word === 'normal' ? '' : ` ${word}`);
  switch (stroke.shape) {
    case 'line':
      return `${stroke.from}-${stroke.to}`;
    case 'arc':
      return `arc ${stroke.from} ${stroke.to} ${stroke.bulge}${unlessNormal(stroke.height)}`;
    case 'ring':
      return `ring ${stroke.at}${unlessNormal(stroke.size)}`;
    case 'dot':
      return `dot ${stroke.at}`;
    default:
      return `${stroke.shape} ${stroke.from} ${stroke.to}`;
  }
}
