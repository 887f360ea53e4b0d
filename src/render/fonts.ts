// The fonts that come with the package. No picture uses the host's own, so all hosts draw alike.
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** `letters` lists what a file is known to hold, as the inside of a character class. */
export const FONTS = [
  { file: 'fredoka-latin-600', letters: ' -~¡-¬®-´¶-ÿŒœ–—‘’‚“”„•…€', sample: 'Crown' },
  { file: 'fredoka-hebrew-600', letters: 'א-ת', sample: 'כתר' },
  { file: 'nunito-latin-ext-800', letters: 'Ā-İĲ-ňŊ-őŔ-žȘ-țẞ', sample: 'łčő' },
  { file: 'nunito-latin-800', letters: 'ı', sample: 'ı' },
  { file: 'nunito-vietnamese-800', letters: 'ƠơƯưẠ-ỹ', sample: 'ươệ' },
  { file: 'nunito-cyrillic-800', letters: 'Ѐ-џҐґ', sample: 'Корона' },
] as const;

const require = createRequire(import.meta.url);
let missing: string[] | undefined;

/** Registers the fonts on first use, and returns the files that failed. */
export function loadFonts(): string[] {
  missing ??= FONTS.map(({ file }) => file).filter((file) => !register(file));
  return missing;
}

function register(file: string): boolean {
  try {
    const path = require.resolve(`@fontsource/${file.split('-')[0]}/files/${file}-normal.woff2`);
    return GlobalFonts.registerFromPath(path, file) !== null;
  } catch {
    return false;
  }
}

/** The value for a canvas's `font`. */
export function fontOf(size: number): string {
  loadFonts();
  return `${size}px ${FONTS.map(({ file }) => `"${file}"`).join(', ')}`;
}
