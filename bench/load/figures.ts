import { type Figure, percentile } from '../figure.ts';
import type { Measured } from './evening.ts';

export interface Aims {
  boardMs?: number;
  sheetMs?: number;
  memoryMb?: number;
  cpu?: number;
}

export function figuresOf(
  label: string,
  ours: Measured,
  aims: Aims,
  baseline?: { name: string; run: Measured },
): Figure[] {
  const figure = (name: string, unit: string, read: (run: Measured) => number, aim?: number): Figure => ({
    name: `${label}, ${name}`,
    value: read(ours),
    unit,
    aim,
    baseline: baseline && { name: baseline.name, value: read(baseline.run) },
  });
  return [
    figure('moves measured', '', (run) => run.boardMs.length),
    figure('move to board, median', 'ms', (run) => percentile(run.boardMs, 0.5)),
    figure('move to board, 95th percentile', 'ms', (run) => percentile(run.boardMs, 0.95), aims.boardMs),
    figure('move to the king’s sheet, median', 'ms', (run) => percentile(run.sheetMs, 0.5)),
    figure('move to the king’s sheet, 95th percentile', 'ms', (run) => percentile(run.sheetMs, 0.95), aims.sheetMs),
    figure('trace to board, 95th percentile', 'ms', (run) => percentile(run.traceMs, 0.95)),
    figure('move to a live board, 95th percentile', 'ms', (run) => percentile(run.live.moveMs, 0.95)),
    figure('turn start or result, 95th percentile', 'ms', (run) => percentile(run.eventMs, 0.95)),
    figure('longest that a channel waited', 'ms', (run) => percentile([...run.boardMs, ...run.eventMs], 1)),
    figure('moves refused', '', (run) => run.refused),
    figure('tables stranded', '', (run) => run.stranded, 1),
    figure('answers of 429', '', (run) => run.limited, 1),
    figure('missed interactions', '', (run) => run.missed, 1),
    figure(`guesses lost or misjudged, of ${ours.guessesChecked}`, '', (run) => run.guessesMisjudged, 1),
    figure('peak memory', 'MB', (run) => run.peakMb, aims.memoryMb),
    figure('requests', 'a second', (run) => run.requestsPerSecond),
    figure('CPU of the bot', '% of a core', (run) => run.botCpus.reduce((sum, cpu) => sum + cpu), aims.cpu),
    figure('CPU of the stand-in and the players', '% of a core', (run) => run.standInCpu),
  ].filter(({ value }) => !Number.isNaN(value));
}
