// A canvas draws each sprite once. After that it is a list of pixels.
import { createCanvas } from '@napi-rs/canvas';
import { Lru } from './lru.ts';
import { bytesOf, listPixels, type PixelList } from './pixel-list.ts';
import type { Sprite } from './surface.ts';

const cache = new Lru<PixelList>(8 * 2 ** 20, bytesOf);
let scratch = createCanvas(768, 64).getContext('2d');

export function pixelsOf(sprite: Sprite): PixelList {
  return cache.get(sprite.key, () => {
    const { width, height } = sprite;
    if (width > scratch.canvas.width || height > scratch.canvas.height) {
      scratch = createCanvas(Math.max(width, scratch.canvas.width), Math.max(height, scratch.canvas.height)).getContext(
        '2d',
      );
    }
    scratch.reset();
    sprite.paint(scratch);
    const { data } = scratch.getImageData(0, 0, width, height);
    const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
    const places: number[] = [];
    const colours: number[] = [];
    for (let pixel = 0; pixel < width * height; pixel++) {
      const rgba = view.getInt32(4 * pixel);
      if ((rgba & 255) === 0) continue;
      places.push((Math.floor(pixel / width) << 16) | (pixel % width));
      colours.push((rgba << 24) | (rgba >>> 8));
    }
    return listPixels({ x: 0, y: 0 }, places, colours);
  });
}
