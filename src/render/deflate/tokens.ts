// Cuts a picture's bytes into deflate's tokens. zlib searches all that came before for a match. In a picture of flat
// colours nearly all that it finds is a run of one colour, or an echo of what lies one period of a pattern back.

/** A token is `length << 2 | kind`. A literal's length is 1. */
export const LITERAL = 0;
export const RUN = 1;
export const ECHO = 2;
export const LONGEST_MATCH = 256;

/** The token at `start`, which ends by `limit`. */
export function tokenAt(view: DataView, start: number, limit: number, period: number): number {
  if (start + 4 > limit || start < period) return (1 << 2) | LITERAL;
  const word = view.getInt32(start, true);
  if (word === Math.imul(word & 255, 0x01010101)) {
    if ((word & 255) !== view.getUint8(start - 1)) return (1 << 2) | LITERAL;
    return (runLength(view, start, Math.min(limit, start + LONGEST_MATCH), word) << 2) | RUN;
  }
  if (word !== view.getInt32(start - period, true)) return (1 << 2) | LITERAL;
  return (echoLength(view, start, Math.min(limit, start + LONGEST_MATCH), period) << 2) | ECHO;
}

function runLength(view: DataView, start: number, limit: number, word: number): number {
  let end = start + 4;
  for (; end + 8 <= limit; end += 8) {
    if (((view.getInt32(end, true) ^ word) | (view.getInt32(end + 4, true) ^ word)) !== 0) break;
  }
  for (; end + 4 <= limit; end += 4) {
    const differing = view.getInt32(end, true) ^ word;
    if (differing !== 0) return end - start + ((31 - Math.clz32(differing & -differing)) >> 3);
  }
  while (end < limit && view.getUint8(end) === (word & 255)) end++;
  return end - start;
}

function echoLength(view: DataView, start: number, limit: number, period: number): number {
  let end = start + 4;
  while (end + 4 <= limit && view.getInt32(end, true) === view.getInt32(end - period, true)) end += 4;
  while (end < limit && view.getUint8(end) === view.getUint8(end - period)) end++;
  return end - start;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
