// Many drawings side by side, each with its title and notes.
import { COLOURS } from '../drawing/colours.ts';
import { paperAt } from './layout.ts';
import { paintDrawing, paintPaper } from './paint-paper.ts';
import { type Placed, PODIUM_HEIGHT, paintPodium } from './paint-podium.ts';
import type { Exhibit } from './scene.ts';
import { type Size, type Surface, stampCentred } from './surface.ts';
import { textSprite } from './text.ts';

export interface WallOptions {
  title?: string;
  columns?: number;
  /** Stands above the drawings. */
  podium?: readonly Placed[];
}

export interface Wall extends Size {
  paint(surface: Surface): void;
}

const CELL = 19;
const GAP = 16;
const HEADING_HEIGHT = 62;
const TITLE_HEIGHT = 44;
const NOTE_HEIGHT = 32;

// A phone shows every picture at the same width, so few columns mean larger words.
function columnsFor(count: number): number {
  if (count <= 4) return Math.min(count, 2);
  return count <= 12 ? 3 : Math.ceil(Math.sqrt(count * 0.66));
}

export function planWall(exhibits: readonly Exhibit[], options: WallOptions): Wall {
  const { podium = [] } = options;
  const columns = Math.max(podium.length > 0 ? 2 : 1, Math.floor(options.columns ?? columnsFor(exhibits.length)));
  const tile = paperAt(0, 0, CELL);
  const notes = Math.max(0, ...exhibits.map((exhibit) => exhibit.notes.length));
  const pitch = { x: tile.width + GAP, y: tile.height + TITLE_HEIGHT + notes * NOTE_HEIGHT + GAP };
  const top = GAP + (options.title ? HEADING_HEIGHT : 0) + (podium.length > 0 ? PODIUM_HEIGHT + GAP : 0);
  const width = GAP + columns * pitch.x;
  const height = top + Math.ceil(exhibits.length / columns) * pitch.y;

  function paint(surface: Surface): void {
    surface.panel({ x: 0, y: 0, width, height }, COLOURS.frame);
    if (options.title) {
      const heading = textSprite(options.title, { size: 44, colour: COLOURS.gold, maxWidth: width - 2 * GAP });
      stampCentred(surface, heading, { x: width / 2, y: top / 2 });
    }
    paintPodium(surface, podium, width);
    for (const [index, exhibit] of exhibits.entries()) {
      const row = Math.floor(index / columns);
      const indent = (Math.max(0, (row + 1) * columns - exhibits.length) * pitch.x) / 2;
      const paper = paperAt(Math.round(GAP + indent + (index % columns) * pitch.x), top + row * pitch.y, CELL);
      const write = (text: string, size: number, colour: string, below: number): void => {
        const centre = { x: paper.x + paper.width / 2, y: paper.y + paper.height + below };
        stampCentred(surface, textSprite(text, { size, colour, maxWidth: paper.width }), centre);
      };
      paintPaper(surface, paper, exhibit.scene);
      paintDrawing(surface, paper, exhibit.scene);
      write(exhibit.title, 34, COLOURS.white, TITLE_HEIGHT / 2 + 2);
      for (const [line, note] of exhibit.notes.entries()) {
        write(note, 27, COLOURS.label, TITLE_HEIGHT + (line + 0.5) * NOTE_HEIGHT);
      }
    }
  }
  return { width, height, paint };
}
