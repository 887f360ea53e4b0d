import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeStrokes, parseStrokes } from '../../src/drawing/notation.ts';
import { applyMark, LIFTED_PEN, type Press, parsePress, pressesFor, pressPanel } from '../../src/drawing/panel.ts';
import { type Stroke, strokeKey } from '../../src/drawing/stroke.ts';
import { drawings, POINTS } from './drawings.ts';

/** The strokes after these presses, or nothing if one was refused. */
function play(presses: Press[], points = POINTS) {
  let pen = LIFTED_PEN;
  let strokes: Stroke[] = [];
  for (const press of presses) {
    const result = pressPanel(pen, { points, strokes }, press);
    if (!result) return undefined;
    pen = result.pen;
    if (result.mark) strokes = applyMark(strokes, result.mark);
  }
  return strokes;
}

const pressesIn = (text: string) => text.split(' ').map((name) => parsePress(name)!);

test.each([
  ['1', ''],
  ['1 2 3 1', '1-2-3-1'],
  ['1 2 lift 3 4', '1-2, 3-4'],
  ['1 2 2 3 4', '1-2, 3-4'],
  ['1 2 3 undo 4', '1-2-4'],
  ['1 2 wave 3 zigzag 4', '1-2, wave 2 3, zigzag 3 4'],
  ['arc 1 2', 'arc 1 2 up'],
  ['arc 1 2 flip size', 'arc 1 2 down half'],
  ['arc 1 2 size size size size', 'arc 1 2 up'],
  ['arc 1 2 size 1', 'arc 1 2 up half, arc 2 1 down half'],
  ['circle 1 2 3 4', 'circle 1 2, circle 3 4'],
  ['ring 1 size 2 size size', 'ring 1 small, ring 2 big'],
  ['1 dot 2 line 3 4', 'dot 2, 3-4'],
])('the presses %s draw %j', (presses, notation) => {
  expect(makeStrokes(play(pressesIn(presses))!)).toBe(notation);
});

test.each(['undo', 'flip', 'size', '1 2 flip', '1 2 size', 'ring 1 flip', '4'])(
  'the last of %s has nothing to act on',
  (presses) => {
    const points = POINTS.slice(0, 3);
    expect(play(pressesIn(presses).slice(0, -1), points)).toBeDefined();
    expect(play(pressesIn(presses), points)).toBeUndefined();
  },
);

test.each(['0', '9', '12', '', 'erase', 'constructor'])('%j is no press', (text) => {
  expect(parsePress(text)).toBeUndefined();
});

test.each([
  ['1-2-3-1', '1 2 3 1'],
  ['1-2, 3-2', '1 2 3'],
  ['1-2, 3-4', '1 2 lift 3 4'],
  ['arc 1 2 down half, ring 3 big', 'arc 1 2 flip size ring 3 size size'],
])('%s takes the presses %s', (notation, presses) => {
  const strokes = parseStrokes(notation, POINTS);
  expect(strokes.ok && pressesFor(POINTS, strokes.value).join(' ')).toBe(presses);
});

test('the presses for any drawing draw it', () => {
  fc.assert(
    fc.property(drawings, ({ points, strokes }) => {
      expect(play(pressesFor(points, strokes), points)?.map(strokeKey)).toEqual(strokes.map(strokeKey));
    }),
    { seed: 4, numRuns: 1000 },
  );
});
