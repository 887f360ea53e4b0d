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
  /** A step of a request that has had its place in another queue, and must not be refused half way. */
  isAdmitted?: boolean;
}

/** For the command line, where nobody else is waiting. */
export const HOST: Requester = { server: 'host', isLive: true };

/** For the steps of an import, an export or a photo's upload. */
export function admittedOn(server: string): Requester {
  return { server, isLive: false, isAdmitted: true };
}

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
  private readonly underWay = new Set<AbortController>();
  private threads: Promise<Piscina> | undefined;

  constructor(private readonly options: PoolOptions) {
    this.queue = new FairQueue(options.limits);
  }

  /** Calls a module's export. If its thread crashes, hangs or runs out of memory, it rejects, and the next job gets a new one. */
  run(
    { server, isAdmitted }: Omit<Requester, 'isLive'>,
    moduleUrl: string,
    name: string,
    args: unknown[],
  ): Promise<unknown> {
    return this.queue.add(server, () => this.runNow({ moduleUrl, name, args: serialize(args) }), isAdmitted);
  }

  private async runNow(job: JobMessage): Promise<unknown> {
    this.threads ??= this.start();
    const threads = await this.threads;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(
      () => controller.abort(new Error(`The job ${job.name} took too long.`)),
      this.options.timeoutMs,
    );
    this.underWay.add(controller);
    try {
      return deserialize(await threads.run(job, { signal, transferList: [job.args.buffer as ArrayBuffer] }));
    } catch (error) {
      throw signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      this.underWay.delete(controller);
    }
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
    // This is a thread that had no job. If it could not start and no other is left, the jobs would wait in vain.
    return threads.on('error', (error) => {
      if (threads.threads.length === 0) for (const controller of this.underWay) controller.abort(error);
    });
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

type CallJob<Module extends Jobs> = <Name extends keyof Module & string>(
  requester: Requester,
  name: Name,
  ...args: Parameters<Module[Name]>
) => Promise<Awaited<ReturnType<Module[Name]>>>;

/** The way to call one module's exports on a worker thread. `module` is its compiled file, from `dist/src/`. */
export function jobsIn<Module extends Jobs>(module: string): CallJob<Module> {
  return (requester, name, ...args) =>
    POOLS[requester.isLive ? 'live' : 'background'].run(requester, compiled(module), name, args) as never;
}
