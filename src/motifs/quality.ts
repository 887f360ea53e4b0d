// What makes a valid motif a poor one to play.

import { COLUMNS, makeCell, type Point, ROWS } from '../drawing/cell.ts';
import { curveOf } from '../drawing/geometry.ts';
import { pressesFor } from '../drawing/panel.ts';
import { crownsOf, type Drawing, pointOf, renumber, type Stroke, strokeKey } from '../drawing/stroke.ts';
import { LANGUAGES, type Language } from '../languages/index.ts';
import type { Motif } from './motif.ts';

export const MAX_PRESSES = 45;
/** How far a stroke may go beyond the outer cells and still be whole on the paper, in cells. */
export const PAPER_MARGIN = 0.77;
/** The share of the board's width or of its height that a picture should span. */
const LEAST_SPAN = 0.6;

export type QualityFault =
  | { code: 'tooManyPresses'; presses: number; limit: number }
  | { code: 'leavesPaper' | 'tooSmall' }
  | { code: 'unusedPoint'; cell: string };

export function qualityFaults({ points, strokes }: Drawing): QualityFault[] {
  // A motif without strokes is a photo, and its king chooses what to draw.
  if (strokes.length === 0) return [];
  const faults: QualityFault[] = [];
  const presses = pressesFor(points, strokes).length;
  if (presses > MAX_PRESSES) faults.push({ code: 'tooManyPresses', presses, limit: MAX_PRESSES });

  const ink = strokes.flatMap((stroke) => cornersAround(stroke, points));
  const extents = [extentOf(ink, 'x', COLUMNS - 1), extentOf(ink, 'y', ROWS - 1)];
  if (extents.some(({ overhang }) => overhang > PAPER_MARGIN)) faults.push({ code: 'leavesPaper' });
  if (extents.every(({ span }) => span < LEAST_SPAN - 0.005)) faults.push({ code: 'tooSmall' });

  const used = new Set(strokes.flatMap(crownsOf));
  for (const [index, point] of points.entries()) {
    if (!used.has(index + 1)) faults.push({ code: 'unusedPoint', cell: makeCell(point) });
  }
  return faults;
}

/** By shape, and by where its second crown lies from its first. The grid allows a few thousand. */
const boxes = new Map<string, Point[]>();

/** The top left and the bottom right of all that a stroke draws. */
function cornersAround(stroke: Stroke, points: readonly Point[]): Point[] {
  const [from = 1, to = from] = crownsOf(stroke);
  const [start, end] = [pointOf(points, from), pointOf(points, to)];
  const shape = renumber(stroke, (crown) => (crown === from ? 1 : 2));
  const ends = [
    { x: 0, y: 0 },
    { x: end.x - start.x, y: end.y - start.y },
  ] as const;
  const key = `${strokeKey(shape)} ${ends[1].x} ${ends[1].y}`;
  if (!boxes.has(key)) {
    const curve = curveOf(shape, ends);
    const [xs, ys] = [curve.map(({ x }) => x), curve.map(({ y }) => y)];
    boxes.set(
      key,
      [Math.min, Math.max].map((pick) => ({ x: pick(...xs), y: pick(...ys) })),
    );
  }
  return (boxes.get(key) ?? []).map(({ x, y }) => ({ x: start.x + x, y: start.y + y }));
}

function extentOf(ink: readonly Point[], axis: keyof Point, last: number): { overhang: number; span: number } {
  const least = ink.reduce((value, point) => Math.min(value, point[axis]), Number.POSITIVE_INFINITY);
  const most = ink.reduce((value, point) => Math.max(value, point[axis]), Number.NEGATIVE_INFINITY);
  return { overhang: Math.max(-least, most - last), span: (most - least) / last };
}

export interface SharedAnswer<Owner> {
  language: Language;
  answer: string;
  motifs: Owner[];
}

/** The answers that name more than one motif in a language, whatever their case, spaces and hyphens. */
export function sharedAnswers<Owner extends Pick<Motif, 'answers'>>(motifs: readonly Owner[]): SharedAnswer<Owner>[] {
  const uses = new Map<string, SharedAnswer<Owner>>();
  for (const motif of motifs) {
    for (const language of LANGUAGES) {
      for (const answer of motif.answers[language] ?? []) {
        const key = `${language} ${answer.toLowerCase().replace(/[\s'’-]/g, '')}`;
        const use = uses.get(key) ?? { language, answer, motifs: [] };
        if (use.motifs.at(-1) !== motif) use.motifs.push(motif);
        uses.set(key, use);
      }
    }
  }
  return [...uses.values()].filter((use) => use.motifs.length > 1);
}
