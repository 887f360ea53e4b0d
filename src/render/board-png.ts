// A board, a sheet or a reveal without a photo. Each stroke needs two, so these are made in the quickest way.
import { CROWN_EMOJI } from '../drawing/stroke.ts';
import { type BlockCode, codeFor } from './deflate/block-code.ts';
import { OverlayDeflater } from './deflate/overlay-deflater.ts';
import { CELL } from './layout.ts';
import { Lru } from './lru.ts';
import { paintScene, sizeOf } from './paint-scene.ts';
import { PaletteSurface } from './palette-surface.ts';
import { encodePng, wrapPng } from './png.ts';
import type { Scene } from './scene.ts';

const codes = new Lru<BlockCode>(8);
const deflaters = new WeakMap<Buffer, OverlayDeflater>();
let spare: PaletteSurface | undefined;

/** Throws an `OutOfTimeError` if the painting goes on past `deadline`, on the scale of `performance.now()`. */
export function boardPng(scene: Scene, deadline?: number): Buffer {
  const surface = new PaletteSurface(sizeOf(scene), spare, deadline);
  spare = surface;
  paintScene(surface, scene);
  // An artist's board comes once in a turn, and is mostly lettering, which zlib makes smaller.
  if (scene.points.length === 0 || scene.scores) return encodePng(surface);
  const backdrop = surface.backdropRows as Buffer;
  const deflater = deflaters.get(backdrop) ?? new OverlayDeflater(backdrop, codeOf(scene.paper));
  deflaters.set(backdrop, deflater);
  return wrapPng(surface, deflater.deflate(surface.rows, surface.painted));
}

/** Does what only the first boards of a process need, and takes a hundred times as long as one. */
export function prepareBoards(): void {
  for (const paper of ['board', 'sheet', 'reveal'] as const) boardPng(sampleOn(paper));
}

/** A turn half way through, with every colour that the paper usually has. */
function sampleOn(paper: Scene['paper']): Scene {
  const points = CROWN_EMOJI.map((_, index) => ({ x: 2 + ((index * 3) % 11), y: 1 + index }));
  const strokes = points.slice(1).map((_, index) => ({ shape: 'line' as const, from: index + 1, to: index + 2 }));
  const sample: Scene = { paper, points, strokes, newest: 1, caption: 'Eight Crowns' };
  return paper === 'sheet' ? { ...sample, strokes: strokes.slice(3), pending: strokes, heldCrown: 1 } : sample;
}

function codeOf(paper: Scene['paper']): BlockCode {
  return codes.get(paper, () => {
    const sample = sampleOn(paper);
    const surface = new PaletteSurface(sizeOf(sample));
    paintScene(surface, sample);
    // The grid's dots repeat from cell to cell.
    return codeFor(surface.rows, CELL);
  });
}
