// A small drawing as runs of equal pixels, which is the form that is quickest to paint again.
import type { Rect } from './surface.ts';

/** `box` says where the runs lie, from the drawing's own origin. */
export interface Runs {
  box: Rect;
  /** Three numbers for each run: its start as 0xyyyyxxxx from the box's corner, its length, and its colour as 0xaarrggbb. */
  list: Int32Array;
}

/** Collects pixels, row by row and from left to right. */
export class RunsBuilder {
  private readonly list: number[] = [];
  private next = -1;

  add(place: number, colour: number): void {
    const { list } = this;
    const last = list.length - 2;
    if (place === this.next && list[last + 1] === colour) list[last] = (list[last] ?? 0) + 1;
    else list.push(place, 1, colour);
    this.next = place + 1;
  }

  build(box: Rect): Runs {
    return { box, list: Int32Array.from(this.list) };
  }
}

export function bytesOf({ list }: Runs): number {
  return list.byteLength + 512;
}
