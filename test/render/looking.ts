// Decodes pictures with sharp, which shares no code with what wrote them.
import sharp from 'sharp';
import { parseCells } from '../../src/drawing/cell.ts';
import { parseStrokes } from '../../src/drawing/notation.ts';
import { BOARD_PAPER, toPixels } from '../../src/render/layout.ts';
import type { Scene } from '../../src/render/scene.ts';

export function cells(text: string) {
  const parsed = parseCells(text);
  if (!parsed.ok) throw new Error(parsed.problem.code);
  return parsed.value;
}

export function board(pointText: string, orders = '', more: Partial<Scene> = {}): Scene {
  const points = cells(pointText);
  const strokes = parseStrokes(orders, points);
  if (!strokes.ok) throw new Error(strokes.problem.code);
  return { paper: 'board', points, strokes: strokes.value, ...more };
}

export async function look(picture: Buffer, page = 0) {
  const { data, info } = await sharp(picture, { page }).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixel = (x: number, y: number) => {
    const offset = 3 * (Math.floor(y) * info.width + Math.floor(x));
    return `#${data.toString('hex', offset, offset + 3)}`;
  };
  return {
    data,
    width: info.width,
    height: info.height,
    pixel,
    /** The colour at a cell, or some cells right of it and below it. */
    at(cell: string, right = 0, down = 0, paper = BOARD_PAPER) {
      const { x, y } = cells(cell)[0]!;
      const place = toPixels(paper, { x: x + right, y: y + down });
      return pixel(place.x, place.y);
    },
    count(colour: string) {
      const wanted = Number.parseInt(colour.slice(1), 16);
      let count = 0;
      for (let offset = 0; offset < data.length; offset += 3) if (data.readUIntBE(offset, 3) === wanted) count++;
      return count;
    },
  };
}

export function plainPhoto(background: string, width = 692, height = 516) {
  return sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
}
