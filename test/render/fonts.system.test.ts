import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import { FONTS } from '../../src/render/fonts.ts';

const KNOWN = new RegExp(`^[${FONTS.map(({ letters }) => letters).join('')}]*$`, 'u');

describe('the fonts', () => {
  // Each letter's pixels as a hash, after those of a letter that no font has.
  const script = `
    import { createHash } from 'node:crypto';
    import { createCanvas } from '@napi-rs/canvas';
    import { fontOf } from './dist/src/render/fonts.js';
    const context = createCanvas(60, 60).getContext('2d');
    console.log(JSON.stringify([...process.argv[1]].map((letter) => {
      context.reset();
      context.font = fontOf(26);
      context.fillText(letter, 15, 40);
      return createHash('md5').update(context.getImageData(0, 0, 60, 60).data).digest('hex');
    })));`;
  const draw = (letters: string, env = {}): string[] =>
    JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '-e', script, letters], {
        cwd: PACKAGE_ROOT,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      }),
    );

  it('have every letter that they claim, and draw it alike without system fonts', () => {
    const letters = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code)).filter(
      (letter) => letter !== ' ' && KNOWN.test(letter),
    );
    const [box, blank, ...bare] = draw(`☃ ${letters.join('')}`, { DISABLE_SYSTEM_FONTS_LOAD: '1' });
    const usual = draw(letters.join(''));
    expect(letters.length).toBeGreaterThan(500);
    expect(letters.filter((_, index) => [box, blank].includes(bare[index]) || bare[index] !== usual[index])).toEqual(
      [],
    );
  });
});
