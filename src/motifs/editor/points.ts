// Placing, moving and removing a draft's points. The strokes follow.
import { bulgesBetween, nameBulge, sideOf } from '../../drawing/bulge.ts';
import { isOnGrid, type Point, samePoint } from '../../drawing/cell.ts';
import { crownsOf, MAX_CROWNS, pointOf, renumber, type Stroke } from '../../drawing/stroke.ts';
import { type Draft, reworked } from './draft.ts';

/** Takes a column or a row. A new point lands once it has both, and the held one moves at once. */
export function aimAt(draft: Draft, half: Partial<Point>): Draft {
  const moving = draft.isAdding ? null : draft.held;
  const aim = { ...draft.aim, ...half };
  const { x, y } = { ...(moving === null ? {} : pointOf(draft.points, moving)), ...aim };
  if (x === undefined || y === undefined) return { ...draft, aim };
  const cell = { x, y };
  const standing = draft.points.findIndex((point) => samePoint(point, cell)) + 1;
  if (standing === moving) return { ...draft, aim: {} };
  // The aim stays, since the way to a free cell may lead over a taken one.
  if (standing > 0) return { ...draft, aim, notice: 'cellTaken' };
  if (moving !== null) return movePoint(draft, moving, cell);
  const points = [...draft.points, cell];
  return { ...reworked(draft, { points, held: points.length }), aim: {}, isAdding: points.length < MAX_CROWNS };
}

/** Moves the held point to the next free cell that way. */
export function nudge(draft: Draft, step: Point): Draft {
  if (draft.held === null) return { ...draft, notice: 'noPointHeld' };
  let cell = pointOf(draft.points, draft.held);
  do cell = { x: cell.x + step.x, y: cell.y + step.y };
  while (draft.points.some((point) => samePoint(point, cell)));
  return isOnGrid(cell) ? movePoint(draft, draft.held, cell) : { ...draft, notice: 'edgeOfBoard' };
}

/** The held point goes with its strokes, and the later points close the gap. */
export function removePoint(draft: Draft): Draft {
  const { held } = draft;
  if (held === null) return { ...draft, notice: 'noPointHeld' };
  const points = draft.points.toSpliced(held - 1, 1);
  const strokes = draft.strokes
    .filter((stroke) => !crownsOf(stroke).includes(held))
    .map((stroke) => renumber(stroke, (crown) => (crown > held ? crown - 1 : crown)));
  const pen = { ...draft.pen, from: null };
  return { ...reworked(draft, { points, strokes, pen, held: points.length || null }), aim: {}, isAdding: true };
}

function movePoint(draft: Draft, crown: number, cell: Point): Draft {
  const points = draft.points.with(crown - 1, cell);
  const strokes = draft.strokes.map((stroke) => withBulgeKept(stroke, draft.points, points));
  return { ...reworked(draft, { points, strokes }), aim: {} };
}

// An arc that bulged up can't once its ends are one above the other, so it keeps its side and takes that side's name.
function withBulgeKept(stroke: Stroke, before: Point[], after: Point[]): Stroke {
  if (stroke.shape !== 'arc') return stroke;
  const side = sideOf(pointOf(before, stroke.from), pointOf(before, stroke.to), stroke.bulge);
  const [a, b] = [pointOf(after, stroke.from), pointOf(after, stroke.to)];
  const [first, second] = bulgesBetween(a, b);
  return { ...stroke, bulge: nameBulge(a, b, stroke.bulge) ?? (sideOf(a, b, first) === side ? first : second) };
}
