// The pictures that take long, as a worker thread makes them.
import { loadImage } from '@napi-rs/canvas';
import { boardPng } from './board-png.ts';
import { CanvasSurface } from './canvas-surface.ts';
import { encodeGif } from './gif.ts';
import { paintScene, sizeOf } from './paint-scene.ts';
import { planWall, type WallOptions } from './paint-wall.ts';
import { PaletteSurface } from './palette-surface.ts';
import { encodePng } from './png.ts';
import { replayFrames } from './replay-frames.ts';
import type { Exhibit, Scene, Trace } from './scene.ts';
import type { Size, Surface } from './surface.ts';
import { traceFrames } from './trace-frames.ts';

export { dailyCard } from './daily-card.ts';
export { statsCard } from './stats-card.ts';

export function scene(shown: Scene): Buffer | Promise<Buffer> {
  return shown.photo ? withPhotos(sizeOf(shown), [shown], (surface) => paintScene(surface, shown)) : boardPng(shown);
}

export function wall(exhibits: readonly Exhibit[], options: WallOptions): Buffer | Promise<Buffer> {
  const { paint, ...size } = planWall(exhibits, options);
  const scenes = exhibits.map((exhibit) => exhibit.scene);
  if (scenes.some(({ photo }) => photo)) return withPhotos(size, scenes, paint);
  const surface = new PaletteSurface(size);
  paint(surface);
  return encodePng(surface);
}

export function trace(traced: Trace): Buffer {
  return encodeGif(sizeOf(traced.scene), traceFrames(traced));
}

export function replay(shown: Scene): Buffer {
  return encodeGif(sizeOf(shown), replayFrames(shown));
}

async function withPhotos(size: Size, scenes: readonly Scene[], paint: (surface: Surface) => void): Promise<Buffer> {
  const photos = new Set(scenes.flatMap(({ photo }) => (photo ? [photo] : [])));
  const images = await Promise.all([...photos].map(async (photo) => [photo, await loadImage(photo)] as const));
  const surface = new CanvasSurface(size, new Map(images));
  paint(surface);
  return surface.canvas.toBuffer('image/png');
}
