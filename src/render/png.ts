// Wraps a palette surface's rows as a PNG. The canvas can only write full colour, at many times the cost.
import { crc32, deflateSync } from 'node:zlib';
import { PALETTE_BYTES } from './palette.ts';
import type { PaletteSurface } from './palette-surface.ts';
import type { Size } from './surface.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BITS_INDEXED = [8, 3];
const PALETTE_CHUNK = chunk('PLTE', PALETTE_BYTES);
const END_CHUNK = chunk('IEND', Buffer.alloc(0));

export function encodePng(surface: PaletteSurface): Buffer {
  // The last of zlib's quick levels. The next takes twice the time to save a tenth of the bytes.
  return wrapPng(surface, deflateSync(surface.rows, { level: 3 }));
}

/** `deflated` is the rows as a zlib stream. */
export function wrapPng({ width, height }: Size, deflated: Buffer): Buffer {
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([...EIGHT_BITS_INDEXED, 0, 0, 0])]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...PALETTE_CHUNK,
    ...chunk('IDAT', deflated),
    ...END_CHUNK,
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const check = data.length > 0 ? crc32(data, crc32(type)) : crc32(type);
  return [uint32(data.length), Buffer.from(type), data, uint32(check)];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
