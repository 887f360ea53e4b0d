// Any text, made fit for a picture: in letters that the fonts have, and no wider than its place.
import { createCanvas } from '@napi-rs/canvas';
import anyAscii from 'any-ascii';
import { FONTS, fontOf } from './fonts.ts';
import { Lru } from './lru.ts';
import type { Sprite } from './surface.ts';

export interface TextStyle {
  size: number;
  colour: string;
  /** A longer text shrinks by up to a quarter, and is then cut short with an ellipsis. */
  maxWidth?: number;
}

const NOT_IN_FONTS = new RegExp(`[^${FONTS.map(({ letters }) => letters).join('')}]`, 'gu');
const MAX_LENGTH = 200;
// Room for the letters that reach past their own width.
const PADDING = 2;

/** Spells what the fonts lack in Latin letters: さくら is "sakura". Emoji are named only if nothing else is left. */
export function printable(text: string): string {
  const plain = text
    .slice(0, MAX_LENGTH)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]/gu, ' ');
  const spell = (letters: string): string =>
    letters
      .replace(NOT_IN_FONTS, (letter) =>
        anyAscii(letter).replace(/^:(.+):$/, (_, name) => ` ${name} `.replaceAll('_', ' ')),
      )
      .replace(/ +/g, ' ')
      .trim();
  const withoutEmoji = spell(plain.replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}/gu, ' '));
  return /[\p{L}\p{N}]/u.test(withoutEmoji) ? withoutEmoji : spell(plain) || (text ? '?' : '');
}

const ruler = createCanvas(1, 1).getContext('2d');

function widthOf(text: string, size: number): number {
  ruler.font = fontOf(size);
  return Math.ceil(ruler.measureText(text).width) + 2 * PADDING;
}

function fit(text: string, fullSize: number, maxWidth: number): { text: string; size: number; width: number } {
  const fullWidth = widthOf(text, fullSize);
  if (fullWidth <= maxWidth) return { text, size: fullSize, width: fullWidth };
  const size = Math.max(Math.ceil(fullSize * 0.75), Math.floor((fullSize * (maxWidth - 2 * PADDING)) / fullWidth));
  let [shown, length, width] = [text, text.length, widthOf(text, size)];
  while (width > maxWidth && length > 1) {
    length = Math.max(1, Math.floor((length * maxWidth) / width));
    shown = `${text.slice(0, length).trimEnd()}…`;
    width = widthOf(shown, size);
  }
  return { text: shown, size, width };
}

const sprites = new Lru<Sprite>(4000);

/** One line of text, with its capitals centred on the sprite's height. */
export function textSprite(text: string, { size, colour, maxWidth = 2000 }: TextStyle): Sprite {
  const key = `${size} ${colour} ${maxWidth} ${text.slice(0, MAX_LENGTH)}`;
  return sprites.get(key, () => {
    const line = fit(printable(text), size, maxWidth);
    const height = 2 * Math.ceil(size * 0.7);
    return {
      key,
      width: line.width,
      height,
      paint(context) {
        context.font = fontOf(line.size);
        context.fillStyle = colour;
        context.fillText(line.text, PADDING, Math.round(height / 2 + line.size * 0.35));
      },
    };
  });
}
