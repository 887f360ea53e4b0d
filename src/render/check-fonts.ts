import { createCanvas } from '@napi-rs/canvas';
import { fail, ok, type Result } from '../base/result.ts';
import { FONTS, loadFonts } from './fonts.ts';

/** Loads each font and writes with it. Gives the fonts' names, or the names of those that don't work. */
export function checkFonts(): Result<string[], { code: 'missingFonts'; fonts: string[] }> {
  const missing = loadFonts();
  const fonts = FONTS.filter(({ file, sample }) => missing.includes(file) || !leavesInk(file, sample));
  return fonts.length > 0
    ? fail({ code: 'missingFonts', fonts: fonts.map(({ file }) => file) })
    : ok(FONTS.map(({ file }) => file));
}

function leavesInk(family: string, sample: string): boolean {
  const context = createCanvas(64, 32).getContext('2d');
  context.font = `24px "${family}"`;
  context.fillText(sample, 0, 24);
  return context.getImageData(0, 0, 64, 32).data.some((byte) => byte > 0);
}
