// A looping GIF whose frames hold only what has changed since the one before.
import { GifWriter } from 'omggif';
import { PALETTE } from './palette.ts';
import { PaletteSurface } from './palette-surface.ts';
import type { Rect, Size } from './surface.ts';

export interface GifFrame {
  /** Paints the whole picture. */
  paint(surface: PaletteSurface): void;
  milliseconds: number;
}

const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;
const GIF_PALETTE = Array.from({ length: 256 }, (_, index) => PALETTE[index] ?? 0);

export function encodeGif(size: Size, frames: Iterable<GifFrame>): Buffer {
  // Room for one frame at LZW's worst. It is emptied after each.
  const output = Buffer.allocUnsafe(2 * size.width * size.height);
  const writer = new GifWriter(output, size.width, size.height, { palette: GIF_PALETTE, loop: 0 });
  const parts: Buffer[] = [];
  const collect = (): void => {
    parts.push(Buffer.from(output.subarray(0, writer.getOutputBufferPosition())));
    writer.setOutputBufferPosition(0);
  };

  let [shown, next] = [new PaletteSurface(size), new PaletteSurface(size)];
  for (const { paint, milliseconds } of frames) {
    paint(next);
    const isFirst = parts.length === 0;
    const box = isFirst ? { x: 0, y: 0, ...size } : changedBox(shown, next);
    const pixels = cutOut(next, box, isFirst ? undefined : shown);
    // The typings ask for an array, but any list of bytes will do.
    writer.addFrame(box.x, box.y, box.width, box.height, pixels as unknown as number[], {
      delay: Math.round(milliseconds / 10),
      disposal: KEEP_PREVIOUS_FRAME,
      transparent: isFirst ? undefined : UNCHANGED,
    });
    collect();
    [shown, next] = [next, shown];
  }
  writer.end();
  collect();
  return Buffer.concat(parts);
}

/** One pixel if nothing has changed, since a frame can't be empty. */
function changedBox(before: PaletteSurface, after: PaletteSurface): Rect {
  let [left, right, top, bottom] = [after.width, -1, after.height, -1];
  for (let y = 0; y < after.height; y++) {
    const start = after.offsetOf(0, y);
    if (after.rows.compare(before.rows, start, start + after.width, start, start + after.width) === 0) continue;
    let [first, last] = [0, after.width - 1];
    while (first < left && before.rows[start + first] === after.rows[start + first]) first++;
    while (last > right && before.rows[start + last] === after.rows[start + last]) last--;
    [left, right, top, bottom] = [first, last, Math.min(top, y), y];
  }
  if (bottom < 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function cutOut(surface: PaletteSurface, box: Rect, before?: PaletteSurface): Uint8Array {
  const pixels = new Uint8Array(box.width * box.height);
  for (let row = 0; row < box.height; row++) {
    const start = surface.offsetOf(box.x, box.y + row);
    for (let column = 0; column < box.width; column++) {
      const index = surface.rows[start + column] ?? 0;
      pixels[row * box.width + column] = before?.rows[start + column] === index ? UNCHANGED : index;
    }
  }
  return pixels;
}
