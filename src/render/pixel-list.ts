// A small drawing in the form that is quickest to paint again: two flat lists, which a loop can follow without a choice to make.
import type { Point } from '../drawing/cell.ts';
import { nearestIndex } from './palette.ts';

/** Each list has two numbers for an entry. The first is its place, as 0xyyyyxxxx from the corner. */
export interface PixelList {
  /** From the drawing's own origin. */
  corner: Point;
  /** Four opaque pixels side by side, as palette indexes, the leftmost lowest. */
  fours: Int32Array;
  /** Every other pixel that shows, as 0xaarrggbb. */
  singles: Int32Array;
}

/** `places` go row by row, and from left to right. Opaque black becomes the index 0. */
export function listPixels(corner: Point, places: ArrayLike<number>, colours: ArrayLike<number>): PixelList {
  const fours: number[] = [];
  const singles: number[] = [];
  const isOpaque = (at: number): boolean => (colours[at] ?? 0) >>> 24 === 255;
  const indexAt = (at: number): number => (colours[at] ?? 0) & 0xffffff && nearestIndex((colours[at] ?? 0) & 0xffffff);
  for (let start = 0, end = 1; start < places.length; start = end++) {
    while (isOpaque(start) && isOpaque(end) && places[end] === (places[end - 1] ?? 0) + 1) end++;
    for (let at = start; at < end; at += end - start < 4 ? 1 : 4) {
      // The last four may overlap those before them.
      const first = Math.min(at, end - 4);
      if (first < start) singles.push(places[at] ?? 0, colours[at] ?? 0);
      else
        fours.push(
          places[first] ?? 0,
          indexAt(first) | (indexAt(first + 1) << 8) | (indexAt(first + 2) << 16) | (indexAt(first + 3) << 24),
        );
    }
  }
  return { corner, fours: Int32Array.from(fours), singles: Int32Array.from(singles) };
}

export function bytesOf({ fours, singles }: PixelList): number {
  return fours.byteLength + singles.byteLength + 512;
}
