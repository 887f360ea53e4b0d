// How much of each pixel a round nib covers on its way along some curves.
import type { Point } from '../drawing/cell.ts';
import type { Box, Curve } from './surface.ts';

// Shared by all calls and left clean by each, so that drawing allocates nothing.
let opacities = new Uint8Array(0);
let touched = new Int32Array(0);
let touchedCount = 0;

/** Calls `plot` once for each covered pixel inside `clip`, with an opacity of 1 to 255. */
export function cover(
  curves: readonly Curve[],
  width: number,
  clip: Box,
  plot: (x: number, y: number, opacity: number) => void,
): void {
  if (opacities.length < clip.width * clip.height) {
    opacities = new Uint8Array(clip.width * clip.height);
    touched = new Int32Array(opacities.length);
  }
  for (const curve of curves) {
    for (let index = Math.min(1, curve.length - 1); index < curve.length; index++) {
      const to = curve[index];
      if (to) coverSegment(curve[index - 1] ?? to, to, width / 2, clip);
    }
  }
  while (touchedCount > 0) {
    const place = touched[--touchedCount] ?? 0;
    const [x, y] = [place & 0xffff, place >> 16];
    plot(clip.x + x, clip.y + y, opacities[y * clip.width + x] ?? 0);
    opacities[y * clip.width + x] = 0;
  }
}

function coverSegment(from: Point, to: Point, radius: number, clip: Box): void {
  // Measured from the middle of the clip's first pixel.
  const startX = from.x - clip.x - 0.5;
  const startY = from.y - clip.y - 0.5;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const inverseSquare = 1 / (dx * dx + dy * dy || 1);
  const reach = radius + 0.5;
  const lastRow = Math.min(clip.height - 1, Math.floor(startY + Math.max(0, dy) + reach));

  for (let y = Math.max(0, Math.ceil(startY + Math.min(0, dy) - reach)); y <= lastRow; y++) {
    const offsetY = y - startY;
    // Only the part of the segment that is within reach of this row counts.
    const enters = dy === 0 ? 0 : dx * clamp((offsetY - reach) / dy);
    const leaves = dy === 0 ? dx : dx * clamp((offsetY + reach) / dy);
    const lastColumn = Math.min(clip.width - 1, Math.floor(startX + Math.max(enters, leaves) + reach));
    for (let x = Math.max(0, Math.ceil(startX + Math.min(enters, leaves) - reach)); x <= lastColumn; x++) {
      const before = opacities[y * clip.width + x] ?? 0;
      if (before === 255) continue;
      const offsetX = x - startX;
      const share = clamp((offsetX * dx + offsetY * dy) * inverseSquare);
      const awayX = offsetX - share * dx;
      const awayY = offsetY - share * dy;
      const square = awayX * awayX + awayY * awayY;
      if (square >= reach * reach) continue;
      const opacity = (255 * Math.min(1, reach - Math.sqrt(square))) | 0;
      if (opacity <= before) continue;
      if (before === 0) touched[touchedCount++] = (y << 16) | x;
      opacities[y * clip.width + x] = opacity;
    }
  }
}

function clamp(share: number): number {
  if (share < 0) return 0;
  if (share > 1) return 1;
  return share;
}
