// What a worker thread runs.
import { constants, setPriority } from 'node:os';
import { deserialize, getHeapStatistics, serialize, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Piscina } from 'piscina';

export interface WorkerData {
  /** Whether it gives way to the games when the cores are all busy. */
  isBackground: boolean;
}

export interface JobMessage {
  moduleUrl: string;
  name: string;
  /** From `v8.serialize`, as is the result. Unlike a thread's own messages, it keeps a Buffer a Buffer. */
  args: Uint8Array;
}

// Only on Linux has a thread a priority of its own.
if ((Piscina.workerData as WorkerData).isBackground && process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // The host forbids the call.
  }
}

/** Left to itself, V8 lets each thread keep 64 MB of dead buffers, and the process never gets that memory back. */
const MOST_GARBAGE_BYTES = 12 * 2 ** 20;
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
let leastBytes = 0;

function limitGarbage(): void {
  leastBytes = Math.min(leastBytes, getHeapStatistics().external_memory);
  if (getHeapStatistics().external_memory < leastBytes + MOST_GARBAGE_BYTES) return;
  collectGarbage();
  leastBytes = getHeapStatistics().external_memory;
}

export default async function runJob({ moduleUrl, name, args }: JobMessage): Promise<unknown> {
  limitGarbage();
  const jobs = await import(moduleUrl);
  return Piscina.move(serialize(await jobs[name](...deserialize(args))));
}
