import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeStrokes, parseStrokes } from '../../src/drawing/notation.ts';
import { MAX_STROKES } from '../../src/drawing/stroke.ts';
import { drawings, POINTS } from './drawings.ts';

test.each([
  [
    '1-2-3',
    [
      { shape: 'line', from: 1, to: 2 },
      { shape: 'line', from: 2, to: 3 },
    ],
  ],
  ['arc 1 2 down', [{ shape: 'arc', from: 1, to: 2, bulge: 'down', height: 'normal' }]],
  ['Arc 1 2 loop UP', [{ shape: 'arc', from: 1, to: 2, bulge: 'up', height: 'loop' }]],
  ['circle 1 2', [{ shape: 'circle', from: 1, to: 2 }]],
  [
    'ring 1 2 big',
    [
      { shape: 'ring', at: 1, size: 'big' },
      { shape: 'ring', at: 2, size: 'big' },
    ],
  ],
  [
    'wave 1 2;\r\nzigzag 3 4,',
    [
      { shape: 'wave', from: 1, to: 2 },
      { shape: 'zigzag', from: 3, to: 4 },
    ],
  ],
  [
    'dot 1 2',
    [
      { shape: 'dot', at: 1 },
      { shape: 'dot', at: 2 },
    ],
  ],
])('%j is read', (text, value) => {
  expect(parseStrokes(text, POINTS)).toEqual({ ok: true, value });
});

test('an arc with no direction bulges away from the other crowns', () => {
  expect(parseStrokes('arc 1 2, arc 5 6', POINTS)).toMatchObject({ value: [{ bulge: 'up' }, { bulge: 'down' }] });
});

test('the two names for one side of a slanted arc give the same stroke', () => {
  expect(parseStrokes('arc 2 3 right', POINTS)).toEqual(parseStrokes('arc 2 3 up', POINTS));
});

test.each([
  ['1-2, 1-9', { code: 'noSuchCrown', order: '1-9', crown: 9, crowns: 8 }],
  ['1-1', { code: 'sameCrown', order: '1-1' }],
  ['wave 1', { code: 'needsTwoCrowns', order: 'wave 1' }],
  ['arc 1 2 left', { code: 'bulgeAlongLine', order: 'arc 1 2 left' }],
  ['ring', { code: 'unclearOrder', order: 'ring' }],
  ['ring 1 flat', { code: 'unclearOrder', order: 'ring 1 flat' }],
  ['arc 1 2 constructor', { code: 'unclearOrder', order: 'arc 1 2 constructor' }],
  ['1-2 3-4', { code: 'unclearOrder', order: '1-2 3-4' }],
  ['1-2,'.repeat(MAX_STROKES + 1), { code: 'tooManyStrokes', limit: MAX_STROKES }],
])('%j is refused', (text, problem) => {
  expect(parseStrokes(text, POINTS)).toEqual({ ok: false, problem });
});

test('lines that meet are written as a chain, and defaults are left out', () => {
  const strokes = parseStrokes('1-2, 2-3, 4-5, arc 1 2 up normal, ring 3 normal', POINTS);
  expect(strokes.ok && makeStrokes(strokes.value)).toBe('1-2-3, 4-5, arc 1 2 up, ring 3');
});

test('any drawing round-trips through the notation', () => {
  fc.assert(
    fc.property(drawings, ({ points, strokes }) => {
      expect(parseStrokes(makeStrokes(strokes), points)).toEqual({ ok: true, value: strokes });
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('no text throws, and whatever is read can be written and read again', () => {
  const pieces = fc.constantFrom('1', '2', '9', ' ', ' ', '-', ',', 'arc ', 'ring ', 'dot ', ' up', ' big');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces })), (text) => {
      const read = parseStrokes(text, POINTS);
      if (read.ok) expect(parseStrokes(makeStrokes(read.value), POINTS)).toEqual(read);
    }),
    { seed: 4, numRuns: 5000 },
  );
});
