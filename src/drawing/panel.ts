// What a press on the drawing panel does. The king, a team and the workshop all draw with it.
import { OPPOSITE, outwardBulge } from './bulge.ts';
import type { Point } from './cell.ts';
import {
  type ArcHeight,
  crownsOf,
  type Drawing,
  pointOf,
  type RingSize,
  SHAPES,
  type Shape,
  type Stroke,
  strokeKey,
} from './stroke.ts';

export interface Pen {
  shape: Shape;
  /** The crown where the next stroke starts, or null while the pen is lifted. */
  from: number | null;
}

export const LIFTED_PEN: Pen = { shape: 'line', from: null };

const TOOLS = ['undo', 'lift', 'flip', 'size'] as const;
/** A number is a crown. */
export type Press = number | Shape | (typeof TOOLS)[number];

/** `restyle` takes the place of the newest stroke. */
export type Mark = { kind: 'add' | 'restyle'; stroke: Stroke } | { kind: 'undo' };

const NEXT_HEIGHT: Record<ArcHeight, ArcHeight> = { normal: 'half', half: 'flat', flat: 'loop', loop: 'normal' };
const NEXT_SIZE: Record<RingSize, RingSize> = { normal: 'small', small: 'big', big: 'normal' };

export function parsePress(text: string): Press | undefined {
  return /^[1-8]$/.test(text) ? Number(text) : [...SHAPES, ...TOOLS].find((name) => name === text);
}

/**
 * The pen after a press, and its mark on the drawing. Undefined if there is nothing for the press to act on.
 * `sheet` is the strokes that the player is tracing.
 */
export function pressPanel(
  pen: Pen,
  drawing: Drawing,
  press: Press,
  sheet: readonly Stroke[] = [],
): { pen: Pen; mark?: Mark } | undefined {
  const newest = drawing.strokes.at(-1);
  if (typeof press === 'number')
    return press > drawing.points.length ? undefined : pressCrown(pen, drawing, press, sheet);
  switch (press) {
    case 'lift':
      return { pen: { ...pen, from: null } };
    case 'undo':
      // The pen steps back too, so that a slip is mended with two presses.
      return newest && { pen: { ...pen, from: 'from' in newest ? newest.from : null }, mark: { kind: 'undo' } };
    case 'flip':
    case 'size': {
      const stroke = newest && restyled(newest, press);
      return stroke && { pen, mark: { kind: 'restyle', stroke } };
    }
    default:
      return { pen: { shape: press, from: press === 'ring' || press === 'dot' ? null : pen.from } };
  }
}

export function applyMark(strokes: readonly Stroke[], mark: Mark): Stroke[] {
  if (mark.kind === 'add') return [...strokes, mark.stroke];
  return mark.kind === 'undo' ? strokes.slice(0, -1) : [...strokes.slice(0, -1), mark.stroke];
}

function restyled(stroke: Stroke, tool: 'flip' | 'size'): Stroke | undefined {
  if (stroke.shape === 'ring' && tool === 'size') return { ...stroke, size: NEXT_SIZE[stroke.size] };
  if (stroke.shape !== 'arc') return undefined;
  return tool === 'flip'
    ? { ...stroke, bulge: OPPOSITE[stroke.bulge] }
    : { ...stroke, height: NEXT_HEIGHT[stroke.height] };
}

function pressCrown(
  { shape, from }: Pen,
  drawing: Drawing,
  crown: number,
  sheet: readonly Stroke[],
): { pen: Pen; mark?: Mark } {
  const add = (stroke: Stroke, next: number | null): { pen: Pen; mark: Mark } => ({
    pen: { shape, from: next },
    mark: { kind: 'add', stroke: asOnSheet(stroke, drawing, sheet) },
  });
  if (shape === 'dot') return add({ shape, at: crown }, null);
  if (shape === 'ring') return add({ shape, at: crown, size: 'normal' }, null);
  if (from === null || from === crown) return { pen: { shape, from: from === null ? crown : null } };
  if (shape === 'arc') return add(likelyArc(from, crown, drawing), crown);
  return add({ shape, from, to: crown }, shape === 'circle' ? null : crown);
}

/** An arc or a ring takes the side and the size of one that the sheet still wants at those crowns. */
function asOnSheet(stroke: Stroke, { strokes }: Drawing, sheet: readonly Stroke[]): Stroke {
  if (stroke.shape !== 'arc' && stroke.shape !== 'ring') return stroke;
  const placeOf = (each: Stroke): string => `${each.shape} ${crownsOf(each).sort()}`;
  const isDrawn = (each: Stroke): boolean => strokes.some((drawn) => strokeKey(drawn) === strokeKey(each));
  const wanted = sheet.find((each) => placeOf(each) === placeOf(stroke) && !isDrawn(each));
  if (stroke.shape === 'arc' && wanted?.shape === 'arc')
    return { ...stroke, bulge: wanted.bulge, height: wanted.height };
  return wanted ?? stroke;
}

// A second arc between the same crowns mirrors the first, as in a leaf or an eye.
function likelyArc(from: number, to: number, { points, strokes }: Drawing): Stroke {
  const twin = strokes.findLast(
    (stroke) => stroke.shape === 'arc' && [from, to].includes(stroke.from) && [from, to].includes(stroke.to),
  );
  if (twin?.shape === 'arc') return { ...twin, from, to, bulge: OPPOSITE[twin.bulge] };
  const bulge = outwardBulge(pointOf(points, from), pointOf(points, to), points);
  return { shape: 'arc', from, to, bulge, height: 'normal' };
}

/** The presses that draw these strokes, in their order, on an empty board. */
export function pressesFor(points: Point[], target: readonly Stroke[], sheet: readonly Stroke[] = []): Press[] {
  const presses: Press[] = [];
  let pen = LIFTED_PEN;
  let strokes: Stroke[] = [];
  const press = (button: Press): void => {
    const result = pressPanel(pen, { points, strokes }, button, sheet);
    if (!result) throw new RangeError(`The panel has no use for ${button} here`);
    presses.push(button);
    pen = result.pen;
    if (result.mark) strokes = applyMark(strokes, result.mark);
  };

  for (const stroke of target) {
    if (pen.shape !== stroke.shape) press(stroke.shape);
    if ('at' in stroke) press(stroke.at);
    else if (pen.from === stroke.to) press(stroke.from);
    else {
      if (pen.from !== null && pen.from !== stroke.from) press('lift');
      if (pen.from === null) press(stroke.from);
      press(stroke.to);
    }
    const newest = (): Stroke => strokes.at(-1) ?? stroke;
    const drawn = newest();
    if (drawn.shape === 'arc' && stroke.shape === 'arc' && drawn.bulge !== stroke.bulge) press('flip');
    while (strokeKey(newest()) !== strokeKey(stroke)) press('size');
  }
  return presses;
}
