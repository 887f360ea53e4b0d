// How the tokens of one deflate block are spelled in bits (RFC 1951, 3.2.5 and 3.2.7).
import { canonicalCodes, codeLengths } from './huffman.ts';

/** All but `period` are fields: up to 24 bits, above five bits that say how many they are. */
export interface BlockCode {
  /** How far back an echo looks. */
  period: number;
  /** zlib's two bytes, and the start of one last block. */
  header: number[];
  literals: Int32Array;
  /** By length. A run repeats the byte before it, and an echo's field is followed by `echoDistance`. */
  runs: Int32Array;
  echoes: Int32Array;
  echoDistance: number;
  end: number;
}

export const LONGEST_MATCH = 256;
const SHORTEST_MATCH = 3;
const END_OF_BLOCK = 256;
const SYMBOLS = 285;
/** The order in which a block's header lists its code for code lengths. */
const HEADER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

function field(value: number, bits: number): number {
  return (value << 5) | bits;
}

interface Spelling {
  symbol: number;
  extra: number;
  extraBits: number;
}

/** Lengths and distances share symbols in ranges that double. `kept` is how many leading bits the symbol tells. */
function spell(value: number, firstSymbol: number, kept: number): Spelling {
  const extraBits = Math.max(0, 32 - kept - Math.clz32(value));
  const symbol = firstSymbol + (extraBits << (kept - 1)) + (value >> extraBits);
  return { symbol, extra: value % 2 ** extraBits, extraBits };
}

const spellLength = (length: number): Spelling => spell(Math.max(0, length - SHORTEST_MATCH), END_OF_BLOCK + 1, 3);
const spellDistance = (distance: number): Spelling => spell(distance - 1, 0, 2);

/** A code for any bytes, which is shortest for those like the sample. `period` is 2 or more. */
export function codeFor(sample: Uint8Array, period: number): BlockCode {
  const lengths = codeLengths(countSymbols(sample, period));
  const echo = spellDistance(period);
  const distanceLengths = Array.from({ length: echo.symbol + 1 }, (_, symbol) =>
    Number(symbol === 0 || symbol === echo.symbol),
  );
  const fieldOf = speller(lengths);
  const plain = (symbol: number): number => fieldOf({ symbol, extra: 0, extraBits: 0 });
  const echoes = Int32Array.from({ length: LONGEST_MATCH + 1 }, (_, length) => fieldOf(spellLength(length)));
  return {
    period,
    header: headerFor(lengths, distanceLengths),
    literals: Int32Array.from({ length: 256 }, (_, byte) => plain(byte)),
    // The distance 1 is a single 0, and so only makes the field one bit longer.
    runs: echoes.map((bits) => bits + 1),
    echoes,
    echoDistance: speller(distanceLengths)(echo),
    end: plain(END_OF_BLOCK),
  };
}

function speller(lengths: readonly number[]): (spelling: Spelling) => number {
  const codes = canonicalCodes(lengths);
  return ({ symbol, extra, extraBits }) => {
    const length = lengths[symbol] ?? 0;
    return field((codes[symbol] ?? 0) | (extra << length), length + extraBits);
  };
}

/** About as `StreamWriter` would use them. */
function countSymbols(bytes: Uint8Array, period: number): number[] {
  const counts = Array.from({ length: SYMBOLS }, () => 0);
  const count = (symbol: number, times: number): void => {
    counts[symbol] = (counts[symbol] ?? 0) + times;
  };
  for (let start = 0, end = 1; start < bytes.length; start = end++) {
    const byte = bytes[start] ?? 0;
    while (end - start < LONGEST_MATCH && bytes[end] === byte) end++;
    const isEcho = end - start < period && [start - 1, start, end].every((at) => bytes[at] === bytes[at - period]);
    if (isEcho) continue;
    if (end - start > SHORTEST_MATCH) count(spellLength(end - start - 1).symbol, 1);
    count(byte, end - start > SHORTEST_MATCH ? 1 : end - start);
  }
  return counts;
}

function headerFor(lengths: readonly number[], distanceLengths: readonly number[]): number[] {
  const fieldOf = speller(Array.from({ length: 16 }, () => 4));
  return [
    field(0x0178, 16),
    field(0b101, 3),
    field(lengths.length - 257, 5),
    field(distanceLengths.length - 1, 5),
    field(HEADER_ORDER.length - 4, 4),
    ...HEADER_ORDER.map((length) => field(length < 16 ? 4 : 0, 3)),
    ...[...lengths, ...distanceLengths].map((symbol) => fieldOf({ symbol, extra: 0, extraBits: 0 })),
  ];
}
