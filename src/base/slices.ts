// Works through a long list on the main thread, with pauses in which the games go on.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Queues } from './queues.ts';

const SLICE_MS = 3;
/** A thread that has no time to spare still gives a slice this often. */
const LONGEST_PAUSE_MS = 30;
/** Work as short as this never pauses, so a game on a small server doesn't queue behind the large ones. */
const GRACE_MS = 0.5;

const byServer = new Queues();
const oneAtATime = pLimit(1);
/** When this turn of the event loop began such work. */
let sliceStart: number | undefined;

/** What a loop awaits after each step. */
export type Pause = () => Promise<void> | undefined;

/** Servers take turns, however many loops each has. */
export function pausing(server: string): Pause {
  let resumedAt = performance.now();
  return () => {
    const now = performance.now();
    if (sliceStart === undefined) {
      sliceStart = now;
      setImmediate(() => {
        sliceStart = undefined;
      });
    }
    if (now - resumedAt < GRACE_MS || (now - sliceStart < SLICE_MS && now - resumedAt < SLICE_MS)) return undefined;
    return byServer.run(server, async () => {
      await oneAtATime(spareTime);
      resumedAt = performance.now();
    });
  };
}

/** Waits until the thread has been idle for as long as a slice, so that slices take half of the time that the games leave. */
async function spareTime(): Promise<void> {
  const [start, idleBefore] = [performance.now(), performance.nodeTiming.idleTime];
  do await sleep(SLICE_MS + 1);
  while (performance.nodeTiming.idleTime - idleBefore < SLICE_MS && performance.now() - start < LONGEST_PAUSE_MS);
}

export async function mapInSlices<Item, Value>(
  server: string,
  items: Iterable<Item>,
  map: (item: Item) => Value,
): Promise<Value[]> {
  const pause = pausing(server);
  const values: Value[] = [];
  for (const item of items) {
    if (values.length > 0) await pause();
    values.push(map(item));
  }
  return values;
}

export async function filterInSlices<Item>(
  server: string,
  items: readonly Item[],
  isKept: (item: Item) => boolean,
): Promise<Item[]> {
  const kept = await mapInSlices(server, items, isKept);
  return items.filter((_, index) => kept[index]);
}

export async function joinInSlices(server: string, pieces: readonly Buffer[]): Promise<Buffer> {
  const whole = Buffer.allocUnsafe(pieces.reduce((sum, { length }) => sum + length, 0));
  let size = 0;
  await mapInSlices(server, pieces, (piece) => (size += piece.copy(whole, size)));
  return whole;
}
