// Writes one zlib stream after another (RFC 1950). zlib searches all that came before for a match. In a picture of flat
// colours, nearly all that it finds is a run of one colour, or an echo of what lies one period of a pattern back.
import { type BlockCode, LONGEST_MATCH } from './block-code.ts';

const ADLER_MODULUS = 65521;

/** Adds a field's bits. Positions count bits, and it returns the one after the field. */
function append(output: DataView, position: number, field: number): number {
  const at = position >> 3;
  output.setInt32(at, output.getUint8(at) | ((field >>> 5) << (position & 7)), true);
  return (position + (field & 31)) | 0;
}

/** Where the run of the byte in `four` ends. It is known to go on until `from`. */
function endOfRun(view: DataView, from: number, limit: number, four: number): number {
  let end = from;
  for (; end + 4 <= limit; end += 4) {
    const differing = view.getInt32(end, true) ^ four;
    if (differing !== 0) return end + ((31 - Math.clz32(differing & -differing)) >> 3);
  }
  while (end < limit && view.getUint8(end) === (four & 255)) end++;
  return end;
}

export class StreamWriter {
  readonly output: DataView;
  /** In bits. */
  position = 0;
  /** The checksum follows from these two: the sum of the bytes, and that of each byte times its offset. */
  sum = 0;
  weighted = 0;

  /** For inputs of `size` bytes, which must be under a few million for the sums to stay exact. */
  constructor(
    private readonly code: BlockCode,
    private readonly size: number,
  ) {
    this.output = new DataView(new ArrayBuffer(2 * (size + code.header.length + 8)));
  }

  begin(): void {
    this.output.setUint8(0, 0);
    this.position = this.code.header.reduce((position, field) => append(this.output, position, field), 0);
    this.sum = 0;
    this.weighted = 0;
  }

  /** Compresses the bytes from `from` up to `to`. It starts no token from `stop` on, and returns where the last one ends. */
  compress(view: DataView, from: number, to: number, stop = to): number {
    const { output } = this;
    const { literals, runs, echoes, period } = this.code;
    const longest = LONGEST_MATCH;
    // Without the `| 0`, the compiler takes these for floats.
    let position = this.position | 0;
    let start = from | 0;
    let sum = 0;
    let weighted = 0;
    while (start < stop) {
      const byte = view.getUint8(start);
      const fits = start + 4 <= to;
      const four = fits ? view.getInt32(start, true) : 0;
      let length = 1;
      if (fits && four === Math.imul(byte, 0x01010101)) {
        length = endOfRun(view, start + 4, Math.min(to, start + longest), four) - start;
        position = append(output, append(output, position, literals[byte] ?? 0), runs[length - 1] ?? 0);
        sum += byte * length;
        weighted += byte * length * (start + (length - 1) / 2);
      } else if (fits && start >= period && four === view.getInt32(start - period, true)) {
        let ownWeighted = 0;
        let own = byte;
        for (const most = Math.min(to - start, longest); length < most; length++) {
          const next = view.getUint8(start + length);
          if (next !== view.getUint8(start + length - period)) break;
          own += next;
          ownWeighted += next * length;
        }
        position = append(output, append(output, position, echoes[length] ?? 0), this.code.echoDistance);
        sum += own;
        weighted += own * start + ownWeighted;
      } else {
        position = append(output, position, literals[byte] ?? 0);
        sum += byte;
        weighted += byte * start;
      }
      start += length;
    }
    this.position = position;
    this.sum += sum;
    this.weighted += weighted;
    return start;
  }

  /** Adds bits of a stream with the same code. */
  copy(source: DataView, from: number, to: number): void {
    const { output } = this;
    let position = this.position | 0;
    for (let at = from; at < to; at += 24) {
      const count = Math.min(24, to - at);
      const bits = (source.getInt32(at >> 3, true) >>> (at & 7)) & ((1 << count) - 1);
      position = append(output, position, (bits << 5) | count);
    }
    this.position = position;
  }

  /** The next stream overwrites the result. */
  finish(): Buffer {
    const { output, size, sum, weighted } = this;
    const end = Math.ceil(append(output, this.position, this.code.end) / 8);
    output.setUint16(end, (size + size * sum - weighted) % ADLER_MODULUS);
    output.setUint16(end + 2, (1 + sum) % ADLER_MODULUS);
    return Buffer.from(output.buffer, 0, end + 4);
  }
}
