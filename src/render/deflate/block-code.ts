// How the tokens of one deflate block are spelled in bits (RFC 1951, 3.2.5 and 3.2.7).
import { canonicalCodes, codeLengths } from './huffman.ts';
import { LITERAL, LONGEST_MATCH, tokenAt, viewOf } from './tokens.ts';

/** All but `period` are fields. */
export interface BlockCode {
  period: number;
  /** zlib's two bytes, and the start of one last block. */
  header: number[];
  literals: Int32Array;
  lengths: Int32Array;
  /** By kind of token. */
  distances: Int32Array;
  end: number;
}

const END_OF_BLOCK = 256;
const SYMBOLS = 285;
/** The order in which a block's header lists its code for code lengths. */
const HEADER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Up to 24 bits, above five bits that say how many they are. */
export function field(value: number, bits: number): number {
  return (value << 5) | bits;
}

/** Positions count bits. Returns the one after the field. */
export function append(output: DataView, position: number, bits: number): number {
  const at = position >> 3;
  output.setInt32(at, output.getUint8(at) | ((bits >>> 5) << (position & 7)), true);
  return position + (bits & 31);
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

const spellLength = (length: number): Spelling => spell(Math.max(0, length - 3), END_OF_BLOCK + 1, 3);
const spellDistance = (distance: number): Spelling => spell(Math.max(0, distance - 1), 0, 2);

/** A code for any bytes, which is shortest for those like the sample. `period` is 2 or more. */
export function codeFor(sample: Uint8Array, period: number): BlockCode {
  const lengths = codeLengths(countSymbols(sample, period));
  const spellings = [0, 1, period].map(spellDistance);
  const distanceLengths = Array.from({ length: spellDistance(period).symbol + 1 }, (_, symbol) =>
    Number(spellings.some((spelling) => spelling.symbol === symbol)),
  );
  const [fieldOf, distanceFieldOf] = [speller(lengths), speller(distanceLengths)];
  const plain = (symbol: number): number => fieldOf({ symbol, extra: 0, extraBits: 0 });
  return {
    period,
    header: headerFor(lengths, distanceLengths),
    literals: Int32Array.from({ length: 256 }, (_, byte) => plain(byte)),
    lengths: Int32Array.from({ length: LONGEST_MATCH + 1 }, (_, length) => fieldOf(spellLength(length))),
    distances: Int32Array.from(spellings, distanceFieldOf),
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

function countSymbols(bytes: Uint8Array, period: number): number[] {
  const counts = Array.from({ length: SYMBOLS }, () => 0);
  const view = viewOf(bytes);
  for (let start = 0, token = 0; start < bytes.length; start += token >> 2) {
    token = tokenAt(view, start, bytes.length, period);
    const symbol = (token & 3) === LITERAL ? view.getUint8(start) : spellLength(token >> 2).symbol;
    counts[symbol] = (counts[symbol] ?? 0) + 1;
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
