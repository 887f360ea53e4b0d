import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkFonts } from '../../src/render/check-fonts.ts';
import { FONTS } from '../../src/render/fonts.ts';
import { hostFontFor } from '../../src/render/host-fonts.ts';
import { Lru } from '../../src/render/lru.ts';
import { pixelsOf } from '../../src/render/sprite-pixels.ts';
import { printable, printableName, textSprite } from '../../src/render/text.ts';

const STYLE = { size: 26, colour: '#ffffff' };
const KNOWN = new RegExp(`^[${FONTS.map(({ letters }) => letters).join('')}]*$`, 'u');

describe('a name', () => {
  it.each([
    ['Zoë Łukasz Nguyễn', 'Zoë Łukasz Nguyễn'],
    ['Zoe\u0308', 'Zoë'],
    ['Борис', 'Борис'],
    ['İpek Şığ', 'İpek Şığ'],
    // No font that is looked for has cuneiform.
    ['Ada 𒀀𒀁', 'Ada'],
    ['𒀀𒀁', '?'],
    ['𝓕𝓪𝓷𝓬𝔂 ✨', 'Fancy'],
    ['🦊🔥', 'fox fire'],
    ['two\nlines', 'two lines'],
    ['\u200b\u3164', '?'],
  ])('%j shows as %j', (name, shown) => {
    expect(printableName(name)).toBe(shown);
  });

  it.each(['شجرة', 'さくら', 'ต้นไม้', 'δέντρο'])('%s is drawn as it is or left out, and never romanised', (name) => {
    expect(printable(name)).toBe([...name].every(hostFontFor) ? name : '');
  });

  it('of emoji alone is still there inside a sentence', () => {
    expect(printable('drawn by 🦊')).toBe('drawn by fox');
  });

  it('is always in letters that the fonts have, and fits its place', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 40 }), fc.integer({ min: 80, max: 300 }), (name, maxWidth) => {
        expect([...printableName(name)].filter((letter) => !KNOWN.test(letter) && !hostFontFor(letter))).toEqual([]);
        expect(printableName(name)).not.toBe('');
        expect(textSprite(name, { ...STYLE, maxWidth }).width).toBeLessThanOrEqual(maxWidth);
      }),
      { seed: 8, numRuns: 300 },
    );
  });
});

describe('the fonts', () => {
  it('pass their check, and leave ink', () => {
    expect(checkFonts()).toEqual({ ok: true, value: FONTS.map(({ file }) => file) });
    expect(pixelsOf(textSprite('Ada', STYLE)).singles.length).toBeGreaterThan(500);
  });
});

it('a cache forgets what was used longest ago once it is full', () => {
  const cache = new Lru<string>(4, (text) => text.length);
  const made: string[] = [];
  for (const key of ['aa', 'bb', 'aa', 'cc', 'aa', 'bb']) {
    cache.get(key, () => {
      made.push(key);
      return key;
    });
  }
  expect(made).toEqual(['aa', 'bb', 'cc', 'bb']);
});
