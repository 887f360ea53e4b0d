// Writes one zlib stream after another (RFC 1950).
import { append, type BlockCode } from './block-code.ts';
import { LITERAL, RUN, tokenAt } from './tokens.ts';

const ADLER_MODULUS = 65521;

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
    this.position = this.code.header.reduce((position, bits) => append(this.output, position, bits), 0);
    this.sum = 0;
    this.weighted = 0;
  }

  /** Compresses the bytes from `from` up to `to`, or only the first `most` tokens of them. Returns where it stopped. */
  compress(view: DataView, from: number, to: number, most = to): number {
    const { output } = this;
    const { literals, lengths, distances, period } = this.code;
    let { position, sum, weighted } = this;
    let start = from;
    for (let left = most; start < to && left > 0; left--) {
      const token = tokenAt(view, start, to, period);
      const byte = view.getUint8(start);
      const kind = token & 3;
      if (kind === LITERAL) {
        position = append(output, position, literals[byte] ?? 0);
        sum += byte;
        weighted += byte * start++;
        continue;
      }
      const length = token >> 2;
      position = append(output, append(output, position, lengths[length] ?? 0), distances[kind] ?? 0);
      if (kind === RUN) {
        sum += byte * length;
        weighted += byte * length * (start + (length - 1) / 2);
      } else {
        let [own, ownWeighted] = [0, 0];
        for (let offset = 0; offset < length; offset++) {
          const value = view.getUint8(start + offset);
          own += value;
          ownWeighted += value * offset;
        }
        sum += own;
        weighted += own * start + ownWeighted;
      }
      start += length;
    }
    this.position = position;
    this.sum = sum;
    this.weighted = weighted;
    return start;
  }

  /** Adds bits of a stream with the same code. */
  copy(source: DataView, from: number, to: number): void {
    const { output } = this;
    let { position } = this;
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
