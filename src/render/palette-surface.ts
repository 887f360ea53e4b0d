// The quick way to draw: one byte a pixel, laid out as a PNG wants it, so that encoding is only compressing.

import type { Point } from '../drawing/cell.ts';
import { runsOfCurve } from './curve-runs.ts';
import { CHUNK_BITS } from './deflate/overlay-deflater.ts';
import { Lru } from './lru.ts';
import { blend, indexOfColour, nearestIndex, PALETTE } from './palette.ts';
import type { Runs } from './runs.ts';
import { runsOfSprite } from './sprite-runs.ts';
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
        this.#plot(start + column, PALETTE[index] ?? 0, opacity);
        this.#plot(start + box.width - 1 - column, PALETTE[index] ?? 0, opacity);
      }
    }
  }

  curves(curves: readonly Curve[], nib: Nib, clip: Rect): void {
    const tint = PALETTE[indexOfColour(nib.colour)] ?? 0;
    const done: ReturnType<typeof runsOfCurve>[] = [];
    for (const curve of curves) {
      const { runs, origin } = runsOfCurve(curve, nib.width);
      // A second coat would roughen the soft edges.
      if (done.some((old) => old.runs === runs && old.origin.x === origin.x && old.origin.y === origin.y)) continue;
      done.push({ runs, origin });
      this.#paint(runs, origin, clip, tint);
    }
  }

  stamp(sprite: Sprite, corner: Point): void {
    this.#paint(runsOfSprite(sprite), corner, { x: 0, y: 0, width: this.width, height: this.height }, 0);
  }

  /** `tint` is the colour for runs that are black. */
  #paint({ box, list }: Runs, origin: Point, clip: Rect, tint: number): void {
    if (performance.now() > this.deadline) throw new OutOfTimeError();
    const { rows, painted } = this;
    const stride = this.width + 1;
    const left = (origin.x + box.x) | 0;
    const top = (origin.y + box.y) | 0;
    const clipLeft = clip.x | 0;
    const clipTop = clip.y | 0;
    const clipRight = (clip.x + clip.width) | 0;
    const clipBottom = (clip.y + clip.height) | 0;
    for (let at = 0; at < list.length; at += 3) {
      const place = list[at] ?? 0;
      const x = left + (place & 0xffff);
      const y = top + (place >> 16);
      if (y < clipTop || y >= clipBottom) continue;
      const colour = ((list[at + 2] ?? 0) & 0xffffff) | tint;
      const opacity = (list[at + 2] ?? 0) >>> 24;
      const end = y * stride + 1 + Math.min(clipRight, x + (list[at + 1] ?? 0));
      let offset = y * stride + 1 + Math.max(clipLeft, x);
      for (let chunk = offset >> CHUNK_BITS; chunk <= (end - 1) >> CHUNK_BITS; chunk++) painted[chunk] = 1;
      if (opacity === 255) for (const index = nearestIndex(colour); offset < end; offset++) rows[offset] = index;
      else for (; offset < end; offset++) rows[offset] = blend(rows[offset] ?? 0, colour, opacity);
    }
  }

  #plot(offset: number, colour: number, opacity: number): void {
    this.rows[offset] = opacity === 255 ? nearestIndex(colour) : blend(this.rows[offset] ?? 0, colour, opacity);
  }
}
