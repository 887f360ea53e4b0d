// Jobs for workers.test.ts.
import { threadId } from 'node:worker_threads';

export const echo = (value) => ({ value, isBuffer: Buffer.isBuffer(value), threadId });

export function refuse() {
  throw new RangeError('No such crown');
}

export const exit = () => process.exit(1);

export function crash() {
  return new Promise(() =>
    setTimeout(() => {
      throw new Error('Nobody catches this');
    }),
  );
}

export function hoard() {
  for (const kept = []; ; ) kept.push(Array.from({ length: 10_000 }, () => ({})));
}

export function spin() {
  for (;;);
}
