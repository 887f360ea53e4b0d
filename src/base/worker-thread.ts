// What a worker thread runs.
import { constants, setPriority } from 'node:os';
import { deserialize, serialize } from 'node:v8';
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

export default async function runJob({ moduleUrl, name, args }: JobMessage): Promise<unknown> {
  const jobs = await import(moduleUrl);
  return Piscina.move(serialize(await jobs[name](...deserialize(args))));
}
