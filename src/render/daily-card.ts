// The daily post's one picture: today's board, over a small one of yesterday.
import { COLOURS } from '../drawing/colours.ts';
import { BOARD_PAPER, EDGE, paperAt } from './layout.ts';
import { paintDrawing, paintPaper } from './paint-paper.ts';
import { paintScene, sizeOf } from './paint-scene.ts';
import { PaletteSurface } from './palette-surface.ts';
import { encodePng } from './png.ts';
import type { Scene } from './scene.ts';
import { stampCentred } from './surface.ts';
import { textSprite } from './text.ts';

export interface Yesterday {
  scene: Scene;
  heading: string;
  name: string;
}

const SMALL_CELL = 16;

export function dailyCard(today: Scene, { scene, heading, name }: Yesterday): Buffer {
  const board = sizeOf(today);
  const paper = paperAt(BOARD_PAPER.x + EDGE, board.height + EDGE, SMALL_CELL);
  const plate = { x: BOARD_PAPER.x, y: board.height, width: BOARD_PAPER.width, height: paper.height + 2 * EDGE };
  const size = { width: board.width, height: plate.y + plate.height + EDGE };
  const surface = new PaletteSurface(size);
  paintScene(surface, today);
  surface.panel({ x: 0, y: board.height, width: size.width, height: size.height - board.height }, COLOURS.frame);
  surface.panel(plate, COLOURS.plate, BOARD_PAPER.radius);
  paintPaper(surface, paper, scene);
  paintDrawing(surface, paper, scene);

  const [left, right] = [paper.x + paper.width, plate.x + plate.width];
  const write = (text: string, size: number, colour: string, below: number): void =>
    stampCentred(surface, textSprite(text, { size, colour, maxWidth: right - left - 2 * EDGE }), {
      x: (left + right) / 2,
      y: plate.y + plate.height / 2 + below,
    });
  write(heading, 32, COLOURS.gold, -32);
  write(name, 52, COLOURS.white, 26);
  return encodePng(surface);
}
