// How much of each pixel a round nib covers on its way along a curve.
import type { Point } from '../drawing/cell.ts';
import type { Curve, Rect } from './surface.ts';

/** How far a curve may stray, in pixels, from the straight piece that stands in for it. */
const TOLERANCE = 0.12;

/** Made once and used again, since it is as large as the largest curve. */
export class Coverage {
  /** The first `count` are the covered pixels, as 0xyyyyxxxx from the clip's corner. */
  readonly places: Int32Array;
  /** From 0 to 255 for each pixel of the clip, row by row. Whoever reads one puts it back to 0. */
  readonly opacities: Uint8Array;
  count = 0;

  constructor(area: number) {
    this.places = new Int32Array(area);
    this.opacities = new Uint8Array(area);
  }

  trace(curve: Curve, width: number, clip: Rect): void {
    this.count = 0;
    let start = 0;
    do {
      const end = endOfStraight(curve, start);
      const [from, to] = [curve[start], curve[end]];
      if (from && to) this.#segment(from, to, width / 2, clip);
      start = end;
    } while (start < curve.length - 1);
  }

  #segment(from: Point, to: Point, radius: number, clip: Rect): void {
    const { places, opacities } = this;
    const { width, height } = clip;
    // Measured from the middle of the clip's first pixel.
    const startX = from.x - clip.x - 0.5;
    const startY = from.y - clip.y - 0.5;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const inverseSquare = 1 / (dx * dx + dy * dy || 1);
    const reach = radius + 0.5;
    const solid = Math.max(0, radius - 0.5);
    const lastRow = Math.min(height - 1, Math.floor(startY + Math.max(0, dy) + reach)) | 0;
    let count = this.count;

    for (let y = Math.max(0, Math.ceil(startY + Math.min(0, dy) - reach)) | 0; y <= lastRow; y++) {
      const offsetY = y - startY;
      // Only the part of the segment that is within reach of this row counts.
      const enters = dy === 0 ? 0 : dx * clamp((offsetY - reach) / dy);
      const leaves = dy === 0 ? dx : dx * clamp((offsetY + reach) / dy);
      const lastColumn = Math.min(width - 1, Math.floor(startX + Math.max(enters, leaves) + reach)) | 0;
      for (let x = Math.max(0, Math.ceil(startX + Math.min(enters, leaves) - reach)) | 0; x <= lastColumn; x++) {
        const offsetX = x - startX;
        const share = clamp((offsetX * dx + offsetY * dy) * inverseSquare);
        const awayX = offsetX - share * dx;
        const awayY = offsetY - share * dy;
        const square = awayX * awayX + awayY * awayY;
        if (square >= reach * reach) continue;
        const before = opacities[y * width + x] ?? 0;
        const opacity = square < solid * solid ? 255 : Math.min(255, (255 * (reach - Math.sqrt(square))) | 0);
        if (opacity <= before) continue;
        if (before === 0) places[count++] = (y << 16) | x;
        opacities[y * width + x] = opacity;
      }
    }
    this.count = count;
  }
}

/** The furthest point that a straight piece from `start` can reach without leaving the curve. */
function endOfStraight(curve: Curve, start: number): number {
  for (let end = start + 2; end < curve.length; end++) {
    for (let between = start + 1; between < end; between++) {
      if (!liesBetween(curve[between], curve[start], curve[end])) return end - 1;
    }
  }
  return curve.length - 1;
}

function liesBetween(point?: Point, from?: Point, to?: Point): boolean {
  if (!point || !from || !to) return false;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = (point.x - from.x) * dx + (point.y - from.y) * dy;
  const across = (point.x - from.x) * dy - (point.y - from.y) * dx;
  const square = dx * dx + dy * dy;
  return along > 0 && along < square && across * across < TOLERANCE * TOLERANCE * square;
}

function clamp(share: number): number {
  if (share < 0) return 0;
  if (share > 1) return 1;
  return share;
}
