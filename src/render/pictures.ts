import { CanvasSurface } from './canvas-surface.ts';
import { paintScene, sizeOf } from './paint-scene.ts';
import { planWall, type WallOptions } from './paint-wall.ts';
import type { Exhibit, Scene } from './scene.ts';

export async function renderScene(scene: Scene): Promise<Buffer> {
  const surface = new CanvasSurface(sizeOf(scene));
  paintScene(surface, scene);
  return surface.canvas.encode('png');
}

export async function renderWall(exhibits: readonly Exhibit[], options: WallOptions = {}): Promise<Buffer> {
  const wall = planWall(exhibits, options);
  const surface = new CanvasSurface(wall);
  Array.from(wall.paint(surface));
  return surface.canvas.encode('png');
}
