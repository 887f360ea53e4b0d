// Turns a photo or a scan of a drawing into the small picture that is stored.
import type Sharp from 'sharp';
import { fail, ok, type Result } from '../base/result.ts';
import { fileTypeOf } from './file-type.ts';
import { PHOTO_LIMITS } from './limits.ts';
import type { PhotoProblem } from './pack.ts';
import { type PixelSize, pixelSizeOf } from './pixel-size.ts';

/** The board's paper, in pixels. */
export const PHOTO_SIZE = { width: 692, height: 516 } as const;
const MAX_STORED_BYTES = 100_000;
// The first that comes out small enough is taken. Only noise needs the last.
const QUALITIES = [72, 40, 10, 1];

/** For a size that is known before the photo is fetched. */
export function checkPhotoSize(bytes: number): Result<number, PhotoProblem> {
  return bytes > PHOTO_LIMITS.bytes
    ? fail({ code: 'photoTooLarge', limitMiB: PHOTO_LIMITS.bytes / 2 ** 20 })
    : ok(bytes);
}

/** The checks that need no decoder. Only these three types ever reach one. */
export function checkPhotoBytes(bytes: Buffer): Result<Buffer, PhotoProblem> {
  const size = checkPhotoSize(bytes.length);
  if (!size.ok) return size;
  return ['JPEG', 'PNG', 'WebP'].includes(fileTypeOf(bytes) ?? '') ? ok(bytes) : fail({ code: 'notAPhoto' });
}

/** Reads only the header, so a photo beyond the limits costs next to nothing. */
export async function inspectPhoto(bytes: Buffer): Promise<Result<PixelSize, PhotoProblem>> {
  const checked = checkPhotoBytes(bytes);
  if (!checked.ok) return checked;
  const size = pixelSizeOf(bytes) ?? (await sizeByDecoder(bytes));
  if (!size) return fail({ code: 'brokenPhoto' });
  const side = Math.max(size.width, size.height);
  if (side > PHOTO_LIMITS.side) return fail({ code: 'sideTooLong', pixels: side, limit: PHOTO_LIMITS.side });
  const megapixels = (size.width * size.height) / 1e6;
  return megapixels > PHOTO_LIMITS.megapixels
    ? fail({ code: 'tooManyPixels', megapixels: Math.ceil(megapixels), limit: PHOTO_LIMITS.megapixels })
    : ok(size);
}

async function sizeByDecoder(bytes: Buffer): Promise<PixelSize | undefined> {
  const sharp = await loadSharp();
  return sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
}

/** An upright WebP of the paper's size, uncropped and without metadata. One that is so already stays as it is. */
export async function preparePhoto(bytes: Buffer): Promise<Result<Buffer, PhotoProblem>> {
  const header = await inspectPhoto(bytes);
  if (!header.ok) return header;
  const sharp = await loadSharp();

  const convert = async (): Promise<Buffer> => {
    const pixels = await sharp(bytes, { autoOrient: true, failOn: 'error' })
      .flatten({ background: 'white' })
      .resize({ ...PHOTO_SIZE, fit: 'contain', background: 'white' })
      .raw()
      .toBuffer({ resolveWithObject: true });
    let stored = bytes;
    for (const quality of QUALITIES) {
      stored = await sharp(pixels.data, { raw: pixels.info }).webp({ quality }).toBuffer();
      if (stored.length <= MAX_STORED_BYTES) break;
    }
    return stored;
  };

  try {
    if (isPrepared(bytes, header.value)) {
      // A sound header may still have broken pixels behind it.
      await sharp(bytes).resize(8).raw().toBuffer();
      return ok(bytes);
    }
    return ok(await convert());
  } catch {
    return fail({ code: 'brokenPhoto' });
  }
}

// Most bots never see a photo, and shouldn't pay for the library's memory.
async function loadSharp(): Promise<typeof Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

function isPrepared(bytes: Buffer, { width, height }: PixelSize): boolean {
  // A WebP that is one `VP8 ` chunk and nothing else has no room for metadata.
  const isBare = bytes.toString('latin1', 8, 16) === 'WEBPVP8 ' && bytes.readUInt32LE(16) + 20 === bytes.length;
  return isBare && bytes.length <= MAX_STORED_BYTES && width === PHOTO_SIZE.width && height === PHOTO_SIZE.height;
}
