import { expect, test } from 'vitest';
import { COLUMNS, makeCell, makeCells, parseCell, parseCells, ROWS } from '../../src/drawing/cell.ts';

test('the grid runs from A1 at the top left to O11', () => {
  expect(parseCell('A1')).toEqual({ ok: true, value: { x: 0, y: 0 } });
  expect(parseCell('o11')).toEqual({ ok: true, value: { x: 14, y: 10 } });
});

test('every cell round-trips', () => {
  for (let x = 0; x < COLUMNS; x++) {
    for (let y = 0; y < ROWS; y++) expect(parseCell(makeCell({ x, y }))).toEqual({ ok: true, value: { x, y } });
  }
});

test.each([
  ['P1', 'offTheGrid'],
  ['A0', 'offTheGrid'],
  ['A12', 'offTheGrid'],
  ['1A', 'notACell'],
  ['AA1', 'notACell'],
  ['A1.5', 'notACell'],
  ['', 'notACell'],
])('%j is refused: %s', (text, code) => {
  expect(parseCell(text)).toEqual({ ok: false, problem: { code, text } });
});

test.each(['C8 M8 K10', ' c8, m8;k10\n', 'C8-M8 -> K10', 'C8 → M8 – K10'])('the list %j is read', (text) => {
  const cells = parseCells(text);
  expect(cells.ok && makeCells(cells.value)).toBe('C8 M8 K10');
});

test('a list names its first bad cell', () => {
  expect(parseCells('C8 Z9 what')).toEqual({ ok: false, problem: { code: 'offTheGrid', text: 'Z9' } });
});
