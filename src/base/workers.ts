// Runs heavy work on worker threads. Servers take turns, and games have threads of their own, so they never wait for an import.

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import type { Piscina } from 'piscina';
import { FairQueue, type QueueLimits } from './fair-queue.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import type { JobMessage, WorkerData } from './worker-thread.ts';

/** Whom a job is for. */
export interface Requester {
  /** A server's id, or that of a DM. */
  server: string;
  /** Whether a game is waiting for it. */
  isLive: boolean;
}

/** For the command line, where nobody else is waiting. */
export const HOST: Requester = { server: 'host', isLive: true };

export interface PoolOptions extends WorkerData {
  /** `running` is the number of threads. */
  limits: QueueLimits;
  heapMb: number;
  timeoutMs: number;
}

/** A thread that has had no job for this long ends, and gives its memory back. */
const IDLE_MS = 60_000;

/** Threads run the compiled code, even if this one runs the source. */
function compiled(module: string): string {
  return pathToFileURL(join(PACKAGE_ROOT, 'dist/src', module)).href;
}

export class WorkerPool {
  private readonly queue: FairQueue;
  private threads: Promise<Piscina> | undefined;

  constructor(private readonly options: PoolOptions) {
    this.queue = new FairQueue(options.limits);
  }

  /** Calls a module's export. If its thread crashes, hangs or runs out of memory, it rejects, and the next job gets a new one. */
  run(server: string, moduleUrl: string, name: string, args: unknown[]): Promise<unknown> {
    return this.queue.add(server, async () => {
      this.threads ??= this.start();
      const threads = await this.threads;
      const job: JobMessage = { moduleUrl, name, args: serialize(args) };
      const signal = AbortSignal.timeout(this.options.timeoutMs);
      return deserialize(await threads.run(job, { signal, transferList: [job.args.buffer as ArrayBuffer] }));
    });
  }

  private async start(): Promise<Piscina> {
    const { limits, heapMb, isBackground } = this.options;
    const threads = new (await import('piscina')).Piscina({
      filename: compiled('base/worker-thread.js'),
      minThreads: 0,
      maxThreads: limits.running,
      idleTimeout: IDLE_MS,
      execArgv: [],
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 12 },
      workerData: { isBackground } satisfies WorkerData,
    });
    // A thread that fails between jobs costs nothing, but its event would end the process.
    return threads.on('error', () => {});
  }
}

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** docs/reliability.md states the same figures. A game has only a few pictures on their way, so no more ever wait. */
const POOLS = {
  live: new WorkerPool({
    limits: { running: THREADS, waitingPerServer: 4000, waiting: 4000 },
    heapMb: 256,
    timeoutMs: 30_000,
    isBackground: false,
  }),
  background: new WorkerPool({
    limits: { running: Math.ceil(THREADS / 2), waitingPerServer: 10, waiting: 200 },
    heapMb: 256,
    timeoutMs: 120_000,
    isBackground: true,
  }),
};

type Jobs = Record<string, (...args: never[]) => unknown>;

/** The way to call one module's exports on a worker thread. `module` is its compiled file, from `dist/src/`. */
export function jobsIn<Module extends Jobs>(module: string) {
  return <Name extends keyof Module & string>(
    { server, isLive }: Requester,
    name: Name,
    ...args: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>> =>
    POOLS[isLive ? 'live' : 'background'].run(server, compiled(module), name, args) as never;
}
