// The quick way to draw: one byte a pixel, laid out as a PNG wants it, so that encoding is only compressing.

import { type Point, samePoint } from '../drawing/cell.ts';
import { pixelsOfCurve } from './curve-pixels.ts';
import { CHUNK_BITS } from './deflate/overlay-deflater.ts';
import { Lru } from './lru.ts';
import { blend, indexOfColour, PALETTE } from './palette.ts';
import type { PixelList } from './pixel-list.ts';
import { pixelsOf } from './sprite-pixels.ts';
import type { Curve, Nib, Rect, Size, Sprite, Surface } from './surface.ts';

const backdrops = new Lru<Buffer>(6 * 2 ** 20, (rows) => rows.length);

export class OutOfTimeError extends Error {}

export class PaletteSurface implements Surface {
  readonly width: number;
  readonly height: number;
  /** Each row is a zero, which is PNG's "no filter", and then a palette index for each pixel. */
  readonly rows: Buffer;
  /** The rows as the last backdrop left them, and a 1 for each chunk of them that has been painted on since. */
  backdropRows: Buffer | undefined;
  readonly painted: Uint8Array;

  /**
   * Takes over the memory of `spare` if that is large enough, with what it shows, so a backdrop must come first.
   * Past `deadline`, on the scale of `performance.now()`, painting throws an `OutOfTimeError`.
   */
  constructor(
    { width, height }: Size,
    spare?: PaletteSurface,
    private deadline = Number.POSITIVE_INFINITY,
  ) {
    const length = (width + 1) * height;
    const chunks = (length >> CHUNK_BITS) + 1;
    const fits = spare && spare.rows.buffer.byteLength >= length + chunks;
    const memory = fits ? spare.rows.buffer : new ArrayBuffer(length + chunks);
    this.width = width;
    this.height = height;
    this.rows = Buffer.from(memory, 0, length);
    this.painted = new Uint8Array(memory, length, chunks);
  }

  offsetOf(x: number, y: number): number {
    return y * (this.width + 1) + 1 + x;
  }

  backdrop(key: string, paint: () => void): void {
    const rows = backdrops.get(`${key} ${this.width} ${this.height}`, () => {
      // A backdrop is painted only once, so its time doesn't count.
      const leftMs = this.deadline - performance.now();
      this.deadline = Number.POSITIVE_INFINITY;
      this.rows.fill(0);
      paint();
      this.deadline = performance.now() + leftMs;
      return Buffer.from(this.rows);
    });
    this.rows.set(rows);
    this.backdropRows = rows;
    this.painted.fill(0);
  }

  panel(box: Rect, colour: string, radius = 0): void {
    const index = indexOfColour(colour);
    for (let row = 0; row < box.height; row++) {
      const start = this.offsetOf(box.x, box.y + row);
      this.painted.fill(1, start >> CHUNK_BITS, ((start + box.width - 1) >> CHUNK_BITS) + 1);
      const rise = radius - 0.5 - Math.min(row, box.height - 1 - row);
      const corner = rise > 0 ? radius : 0;
      // Buffer's own fill checks its arguments for longer than the filling takes.
      Uint8Array.prototype.fill.call(this.rows, index, start + corner, start + box.width - corner);
      for (let column = 0; column < corner; column++) {
        const run = radius - 0.5 - column;
        const opacity = Math.round(255 * Math.min(1, radius + 0.5 - Math.sqrt(run * run + rise * rise)));
        if (opacity <= 0) continue;
        for (const offset of [start + column, start + box.width - 1 - column]) {
          this.rows[offset] = blend(this.rows[offset] ?? 0, PALETTE[index] ?? 0, opacity);
        }
      }
    }
  }

  curves(curves: readonly Curve[], nib: Nib, clip: Rect): void {
    const tint = indexOfColour(nib.colour);
    const done: ReturnType<typeof pixelsOfCurve>[] = [];
    for (const curve of curves) {
      const { pixels, origin } = pixelsOfCurve(curve, nib.width);
      // A second coat would roughen the soft edges.
      if (done.some((old) => old.pixels === pixels && samePoint(old.origin, origin))) continue;
      done.push({ pixels, origin });
      this.#paint(pixels, origin, clip, tint);
    }
  }

  stamp(sprite: Sprite, corner: Point): void {
    this.#paint(pixelsOf(sprite), corner, { x: 0, y: 0, width: this.width, height: this.height });
  }

  /** `tint` is the palette index for a drawing that is black. */
  #paint({ corner, fours, singles }: PixelList, origin: Point, clip: Rect, tint?: number): void {
    if (performance.now() > this.deadline) throw new OutOfTimeError();
    const { rows, painted } = this;
    const view = new DataView(rows.buffer);
    const [stride, chunkBits] = [this.width + 1, CHUNK_BITS];
    // Places count from the clip's corner.
    const [left, top] = [(origin.x + corner.x - clip.x) | 0, (origin.y + corner.y - clip.y) | 0];
    const [start, width, height] = [this.offsetOf(clip.x, clip.y) | 0, clip.width | 0, clip.height | 0];

    const tintOfFour = Math.imul(tint ?? 0, 0x01010101);
    for (let at = 0; at < fours.length; at += 2) {
      const x = left + ((fours[at] ?? 0) & 0xffff);
      const y = top + ((fours[at] ?? 0) >> 16);
      if (y < 0 || y >= height) continue;
      const offset = start + y * stride + x;
      const four = (fours[at + 1] ?? 0) | tintOfFour;
      if (x >= 0 && x + 4 <= width) view.setInt32(offset, four, true);
      else
        for (let step = Math.max(0, -x); step < Math.min(4, width - x); step++)
          rows[offset + step] = four >> (8 * step);
      painted[offset >> chunkBits] = 1;
      painted[(offset + 3) >> chunkBits] = 1;
    }

    const tintColour = tint === undefined ? 0 : (PALETTE[tint] ?? 0);
    for (let at = 0; at < singles.length; at += 2) {
      const x = left + ((singles[at] ?? 0) & 0xffff);
      const y = top + ((singles[at] ?? 0) >> 16);
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      const offset = start + y * stride + x;
      const colour = singles[at + 1] ?? 0;
      rows[offset] = blend(rows[offset] ?? 0, (colour & 0xffffff) | tintColour, colour >>> 24);
      painted[offset >> chunkBits] = 1;
    }
  }
}
