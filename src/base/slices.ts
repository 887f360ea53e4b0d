// Works through a long list on the main thread, with pauses in which the games go on.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Queues } from './queues.ts';

const SLICE_MS = 3;
/** Longer than a turn of the event loop, since the pacer starts only one request in each. */
const PAUSE_MS = 3;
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
      await oneAtATime(() => sleep(PAUSE_MS));
      resumedAt = performance.now();
    });
  };
}

export async function mapInSlices<Item, Value>(
  server: string,
  items: Iterable<Item>,
  map: (item: Item) => Value,
): Promise<Value[]> {
  const pause = pausing(server);
  const values: Value[] = [];
  for (const item of items) {
    values.push(map(item));
    await pause();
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
