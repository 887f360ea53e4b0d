// The paper and all that is on it, at any scale.
import { COLUMNS, ROWS } from '../drawing/cell.ts';
import { curveOf, DOT_RADIUS } from '../drawing/geometry.ts';
import type { Stroke } from '../drawing/stroke.ts';
import { COLOURS } from './colours.ts';
import { crownSprite, placeCrowns } from './crowns.ts';
import { type Paper, toPixels } from './layout.ts';
import type { Scene } from './scene.ts';
import { type Curve, type Surface, stampCentred } from './surface.ts';

/** Widths in cells. */
export const LINE_WIDTH = 0.17;
const GRID_DOT = 0.13;
const HALO = 1.55;

const GRID: Curve[] = Array.from({ length: COLUMNS * ROWS }, (_, cell) => [
  { x: cell % COLUMNS, y: Math.floor(cell / COLUMNS) },
]);

/** Draws curves that are measured in cells, as is their width. */
export type Pencil = (curves: readonly Curve[], colour: string, width?: number) => void;

export function pencilOn(surface: Surface, paper: Paper): Pencil {
  return (curves, colour, width = LINE_WIDTH) => {
    const inPixels = curves.map((curve) => curve.map((point) => toPixels(paper, point)));
    if (curves.length > 0) surface.curves(inPixels, { colour, width: width * paper.cell }, paper);
  };
}

export function paintPaper(surface: Surface, paper: Paper, scene: Scene): void {
  const { points, strokes, pending = [], lines = [], draftLines = [] } = scene;
  const pencil = pencilOn(surface, paper);
  const hasCrowns = scene.paper !== 'reveal';
  const dotted = new Set([...strokes, ...pending].flatMap((stroke) => (stroke.shape === 'dot' ? [stroke.at] : [])));
  const crowns = hasCrowns ? placeCrowns(points, dotted) : [];
  const held = crowns[(scene.heldCrown ?? 0) - 1];
  const drawLines = (curves: readonly Curve[], colour: string): void => {
    pencil(
      curves.filter((curve) => curve.length > 1),
      colour,
    );
    pencil(
      curves.filter((curve) => curve.length === 1),
      colour,
      2 * DOT_RADIUS,
    );
  };
  const curvesOf = (some: readonly Stroke[]): Curve[] => some.map((stroke) => curveOf(stroke, points));
  const older = Math.max(0, strokes.length - (scene.newest ?? 0));

  surface.panel(paper, scene.paper === 'sheet' ? COLOURS.white : COLOURS.cream, paper.radius);
  if (scene.photo) surface.photo?.(scene.photo, paper, paper.radius);
  if (hasCrowns) pencil(GRID, COLOURS.grid, GRID_DOT);
  if (held) pencil([[held]], COLOURS.halo, HALO);
  drawLines(curvesOf(pending), COLOURS.pending);
  drawLines([...curvesOf(strokes.slice(0, older)), ...lines], COLOURS.ink);
  drawLines([...curvesOf(strokes.slice(older)), ...draftLines], COLOURS.pink);
  for (const [index, place] of crowns.entries()) {
    stampCentred(surface, crownSprite(index + 1, Math.round(paper.cell)), toPixels(paper, place));
  }
}
