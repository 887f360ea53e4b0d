// Compresses pictures that were painted over one backdrop. The backdrop is compressed once, and its bits are copied
// wherever nothing was painted. zlib can't resume in the middle of a row, so it would have to do it all again.
import type { BlockCode } from './block-code.ts';
import { StreamWriter } from './stream-writer.ts';

/** What has been painted is noted in chunks of 2 to the power of this many bytes. */
export const CHUNK_BITS = 6;

export class OverlayDeflater {
  private readonly writer: StreamWriter;
  private readonly backdropBits: DataView;
  /** For each of the backdrop's tokens, and for its end: where it starts, and the writer's state before it. */
  private readonly starts: Int32Array;
  private readonly positions: Int32Array;
  private readonly sums: Float64Array;
  private readonly weighteds: Float64Array;
  /** For each chunk, the first and the last token that holds one of its bytes or looks back at one. */
  private readonly firstTokens: Int32Array;
  private readonly lastTokens: Int32Array;

  constructor(backdrop: Uint8Array, code: BlockCode) {
    const writer = new StreamWriter(code, backdrop.length);
    const view = viewOf(backdrop);
    const states: Pick<StreamWriter & { start: number }, 'start' | 'position' | 'sum' | 'weighted'>[] = [];
    const note = (start: number): number =>
      states.push({ start, position: writer.position, sum: writer.sum, weighted: writer.weighted }) - 1;
    this.firstTokens = new Int32Array((backdrop.length >> CHUNK_BITS) + 1).fill(-1);
    this.lastTokens = this.firstTokens.slice();

    writer.begin();
    for (let start = 0, end = 0; start < backdrop.length; start = end) {
      const token = note(start);
      end = writer.compress(view, start, backdrop.length, start + 1);
      const isEcho = end - start > 1 && view.getInt32(start) !== Math.imul(view.getUint8(start), 0x01010101);
      const reach = isEcho ? code.period : 0;
      for (let chunk = (start - reach) >> CHUNK_BITS; chunk <= (end - 1) >> CHUNK_BITS; chunk++) {
        if (this.firstTokens[chunk] === -1) this.firstTokens[chunk] = token;
        this.lastTokens[chunk] = token;
      }
    }
    note(backdrop.length);
    this.writer = writer;
    this.backdropBits = new DataView(writer.output.buffer.slice(0, (writer.position >> 3) + 8));
    this.starts = Int32Array.from(states, ({ start }) => start);
    this.positions = Int32Array.from(states, ({ position }) => position);
    this.sums = Float64Array.from(states, ({ sum }) => sum);
    this.weighteds = Float64Array.from(states, ({ weighted }) => weighted);
  }

  /** `painted` is above 0 for each chunk that may differ from the backdrop. The next call overwrites the result. */
  deflate(bytes: Uint8Array, painted: Uint8Array): Buffer {
    const { writer, starts, firstTokens, lastTokens } = this;
    const view = viewOf(bytes);
    // The tokens from `first` up to `next` are spoiled, and those before them are written.
    let first = 0;
    let next = 0;
    writer.begin();
    for (let chunk = 0; chunk < firstTokens.length; chunk++) {
      if (painted[chunk] === 0) continue;
      const spoiled = firstTokens[chunk] ?? 0;
      if (spoiled > next) {
        writer.compress(view, starts[first] ?? 0, starts[next] ?? 0);
        this.copyTokens(next, spoiled);
        first = spoiled;
      }
      next = Math.max(next, (lastTokens[chunk] ?? 0) + 1);
    }
    writer.compress(view, starts[first] ?? 0, starts[next] ?? 0);
    this.copyTokens(next, starts.length - 1);
    return writer.finish();
  }

  private copyTokens(from: number, to: number): void {
    const { writer, positions, sums, weighteds } = this;
    writer.copy(this.backdropBits, positions[from] ?? 0, positions[to] ?? 0);
    writer.sum += (sums[to] ?? 0) - (sums[from] ?? 0);
    writer.weighted += (weighteds[to] ?? 0) - (weighteds[from] ?? 0);
  }
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
