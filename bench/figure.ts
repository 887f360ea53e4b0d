/** One measured value, beside its aim and a baseline from the same run. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The value should stay under this. */
  aim?: number;
  baseline?: { name: string; value: number };
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

/** Milliseconds on the wall clock, for each of several runs. */
export async function timeRuns(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times;
}

/** The mean milliseconds of CPU for a run, over all of the process's threads. */
export async function cpuPerRun(runs: number, work: (run: number) => unknown): Promise<number> {
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) await work(run);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}
