import sharp from 'sharp';
import { expect, it } from 'vitest';
import { PACK_LIMITS } from '../../src/motifs/limits.ts';
import { PHOTO_SIZE, preparePhoto } from '../../src/motifs/photo.ts';
import { pixelSizeOf } from '../../src/motifs/pixel-size.ts';
import { inspectPhotos, preparePhotos } from '../../src/motifs/read-pack.ts';
import { look, plainPhoto } from '../render/looking.ts';
import { BOAT, json, read, valueIn } from './samples.ts';

/** Wide, with a red left half and a blue right half. */
async function flag() {
  return sharp(await plainPhoto('blue', 1200, 600)).composite([
    { input: await plainPhoto('red', 600, 600), left: 0, top: 0 },
  ]);
}

async function coloursAt(photo: Buffer, ...places: [number, number][]) {
  const picture = await look(photo);
  const NAMES = { '100': 'red', '001': 'blue', '111': 'white' };
  return places.map(
    ([x, y]) =>
      NAMES[
        picture
          .pixel(x, y)
          .slice(1)
          .replace(/../g, (hex) => (hex > '80' ? '1' : '0'))
      ],
  );
}

it.each(['jpeg', 'png', 'webp'] as const)('fits a %s on the paper without cropping it', async (format) => {
  const photo = valueIn(await preparePhoto(await (await flag()).toFormat(format).toBuffer()));
  expect(await sharp(photo).metadata()).toMatchObject({ format: 'webp', ...PHOTO_SIZE });
  expect(await coloursAt(photo, [2, 258], [689, 258], [346, 40])).toEqual(['red', 'blue', 'white']);
});

it('turns a photo upright and drops its metadata', async () => {
  const taken = await (await flag())
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Ada' } })
    .jpeg()
    .toBuffer();
  const photo = valueIn(await preparePhoto(taken));
  expect(await coloursAt(photo, [346, 2], [346, 513], [40, 258])).toEqual(['red', 'blue', 'white']);
  expect([taken.includes('Ada'), photo.includes('Ada')]).toEqual([true, false]);
});

it('drops the metadata of a WebP that already has the right size', async () => {
  const tagged = await sharp(await plainPhoto('red'))
    .withExif({ IFD0: { Artist: 'Ada' } })
    .webp()
    .toBuffer();
  expect([tagged.includes('Ada'), valueIn(await preparePhoto(tagged)).includes('Ada')]).toEqual([true, false]);
});

it('puts a transparent or a grey drawing on white', async () => {
  const clear = sharp({ create: { width: 40, height: 40, channels: 4, background: '#00000000' } });
  const grey = sharp(await plainPhoto('white', 40, 40)).toColourspace('grey16');
  for (const drawing of [clear, grey]) {
    expect(await coloursAt(valueIn(await preparePhoto(await drawing.png().toBuffer())), [346, 258], [2, 2])).toEqual([
      'white',
      'white',
    ]);
  }
});

it('stores even noise small, and leaves a prepared photo as it is', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 100 } as const;
  const noisy = await sharp({ create: { ...PHOTO_SIZE, channels: 3, background: 'white', noise } })
    .png()
    .toBuffer();
  const photo = valueIn(await preparePhoto(noisy));
  expect(photo.length).toBeLessThanOrEqual(100_000);
  expect(valueIn(await preparePhoto(Buffer.from(photo))).equals(photo)).toBe(true);
});

it('refuses too many pixels from the header alone', async () => {
  expect(await preparePhoto(await claiming(8000, 8000))).toEqual({
    ok: false,
    problem: { code: 'tooManyPixels', megapixels: 64, limit: 50 },
  });
});

it('refuses other types, damaged photos and large files', async () => {
  const png = await (await flag()).png().toBuffer();
  const files = [
    await (await flag()).gif().toBuffer(),
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    png.subarray(0, png.length / 2),
    Buffer.concat([png, Buffer.alloc(10 * 2 ** 20)]),
  ];
  expect(await Promise.all(files.map(preparePhoto))).toMatchObject(
    ['notAPhoto', 'notAPhoto', 'brokenPhoto', 'photoTooLarge'].map((code) => ({ problem: { code } })),
  );
});

it('names the motif of a pack whose photo is damaged', async () => {
  const photo = (await plainPhoto('red')).toString('base64', 0, 60);
  expect(await preparePhotos(read(json([BOAT, { ...BOAT, photo }])))).toEqual({
    ok: false,
    problem: [{ code: 'brokenPhoto', motifNumber: 2, motifName: 'sailboat', field: 'photo' }],
  });
});

/** A JPEG whose header claims that size. A decoder would call it damaged. */
async function claiming(width: number, height: number) {
  const jpeg = await sharp(await plainPhoto('red', 8, 8))
    .jpeg()
    .toBuffer();
  const frame = jpeg.indexOf(Buffer.from('ffc0', 'hex'));
  jpeg.writeUInt16BE(height, frame + 5);
  jpeg.writeUInt16BE(width, frame + 7);
  return jpeg;
}

it('refuses too long a side from the header, and takes a panorama', async () => {
  const problem = { code: 'sideTooLong', pixels: 30_001, limit: 30_000 };
  expect(await preparePhoto(await claiming(30_001, 5))).toEqual({ ok: false, problem });
  expect(await preparePhoto(await claiming(5, 30_001))).toEqual({ ok: false, problem });
  expect((await preparePhoto(await plainPhoto('red', 30_000, 50))).ok).toBe(true);
});

it('refuses a pack with too many pixels in all from the headers, and never a full export', async () => {
  const photo = (await claiming(7000, 7000)).toString('base64');
  expect(await inspectPhotos(read(json(Array(21).fill({ ...BOAT, photo }))))).toEqual({
    ok: false,
    problem: [{ code: 'tooManyPixelsInAll', limit: 1000 }],
  });
  expect(PACK_LIMITS.motifs * PHOTO_SIZE.width * PHOTO_SIZE.height).toBeLessThan(PACK_LIMITS.megapixels * 1e6);
});

it('reads the size from each kind of header', async () => {
  const png = await plainPhoto('red', 1301, 7);
  const tagged = () => sharp(png).withExif({ IFD0: { Artist: 'Ada' } });
  const kinds = [
    sharp(png).png(),
    sharp(png).removeAlpha().webp(),
    sharp(png).webp({ lossless: true }),
    tagged().webp(),
    tagged().jpeg(),
    tagged().jpeg({ progressive: true }),
  ];
  for (const kind of kinds) expect(pixelSizeOf(await kind.toBuffer())).toEqual({ width: 1301, height: 7 });
});
