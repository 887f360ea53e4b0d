import type { Result } from '../../src/base/result.ts';
import { readPack } from '../../src/motifs/read-pack.ts';

export const BOAT = {
  answers: { en: ['sailboat', 'boat'] },
  domain: 'vehicles',
  points: 'C8 M8 K10 E10 H8 H1 M7 H7',
  strokes: '1-2-3-4-1, 5-6, arc 6 7 right flat, 7-8',
};
export const EGG = { answers: { fr: ['œuf', "coquille d'œuf cassée"] }, points: 'H2 H10', strokes: 'circle 1 2' };

export function json(motifs: unknown[], more = {}) {
  return JSON.stringify({ format: 1, motifs, ...more }, null, 2);
}

export function valueIn<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}

export function read(file: string | Buffer, options = {}) {
  return valueIn(readPack(Buffer.from(file), options));
}

export function problemsOf(file: string | Buffer, options = {}) {
  const pack = readPack(Buffer.from(file), options);
  return pack.ok ? [] : pack.problem;
}
