// A player's name over six figures, in two columns so that a phone shows them large enough.

import { COLOURS } from '../drawing/colours.ts';
import { MAX_CROWNS } from '../drawing/stroke.ts';
import { crownSprite } from './crowns.ts';
import { type Icon, iconSprite } from './icons.ts';
import { PaletteSurface } from './palette-surface.ts';
import { encodePng } from './png.ts';
import { type Rect, type Surface, stampCentred, stampFromLeft } from './surface.ts';
import { printableName, textSprite } from './text.ts';

export interface CardFigure {
  icon: Icon;
  label: string;
  value: string;
  /** Small, after the value. */
  note?: string;
}

export interface StatsCard {
  name: string;
  subtitle: string;
  figures: readonly CardFigure[];
}

const WIDTH = 760;
const GAP = 16;
const HEADER_HEIGHT = 214;
const TILE = { width: (WIDTH - 3 * GAP) / 2, height: 124 };
const ICON = 80;

export function statsCard(card: StatsCard): Buffer {
  const size = { width: WIDTH, height: HEADER_HEIGHT + Math.ceil(card.figures.length / 2) * (TILE.height + GAP) };
  const surface = new PaletteSurface(size);
  surface.panel({ x: 0, y: 0, ...size }, COLOURS.frame);
  paintHeader(surface, card);
  for (const [index, figure] of card.figures.entries()) {
    const x = GAP + (index % 2) * (TILE.width + GAP);
    paintFigure(surface, figure, { ...TILE, x, y: HEADER_HEIGHT + Math.floor(index / 2) * (TILE.height + GAP) });
  }
  return encodePng(surface);
}

function paintHeader(surface: Surface, { name, subtitle }: StatsCard): void {
  const plate = { x: GAP, y: GAP, width: WIDTH - 2 * GAP, height: HEADER_HEIGHT - 2 * GAP };
  const [x, maxWidth] = [WIDTH / 2, plate.width - 2 * GAP];
  surface.panel(plate, COLOURS.plate, 20);
  for (let crown = 1; crown <= MAX_CROWNS; crown++) {
    const fromMiddle = crown - (MAX_CROWNS + 1) / 2;
    stampCentred(surface, crownSprite(crown, 38), { x: x + 50 * fromMiddle, y: 44 + fromMiddle ** 2 });
  }
  stampCentred(surface, textSprite(printableName(name), { size: 58, colour: COLOURS.white, maxWidth }), { x, y: 112 });
  stampCentred(surface, textSprite(subtitle, { size: 30, colour: COLOURS.gold, maxWidth }), { x, y: 167 });
}

function paintFigure(surface: Surface, { icon, label, value, note }: CardFigure, tile: Rect): void {
  const x = tile.x + ICON + 30;
  const maxWidth = tile.x + tile.width - x - 10;
  surface.panel(tile, COLOURS.cream, 20);
  stampFromLeft(surface, iconSprite(icon, ICON), { x: tile.x + GAP, y: tile.y + tile.height / 2 });
  stampFromLeft(surface, textSprite(label, { size: 28, colour: COLOURS.frame, maxWidth }), { x, y: tile.y + 94 });

  const aside = note && textSprite(note, { size: 25, colour: COLOURS.pink, maxWidth: maxWidth / 2 });
  const room = aside ? maxWidth - aside.width - 6 : maxWidth;
  const figure = textSprite(value, { size: 54, colour: COLOURS.ink, maxWidth: room });
  stampFromLeft(surface, figure, { x, y: tile.y + 44 });
  if (aside) stampFromLeft(surface, aside, { x: x + figure.width + 6, y: tile.y + 54 });
}
