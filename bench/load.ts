// Many games at once on one process. docs/performance.md describes the evenings and the settings.
import { resolve } from 'node:path';
import { type Figure, percentile } from './figure.ts';
import { BUILT_BOT, withBaseline } from './load/bot-process.ts';
import { type Evening, type Measured, playEvening } from './load/evening.ts';
import { type Aims, figuresOf } from './load/figures.ts';

const {
  LOAD_GAMES = '300,mixed:300,hostile:300,700,1000',
  LOAD_SECONDS = '30',
  LOAD_BASELINE,
  LOAD_PROFILE,
} = process.env;

function aimsFor({ kind, games }: Evening, baseline: Measured | undefined, calm: Measured | undefined): Aims {
  if (kind === 'mixed') return { boardMs: 1000, sheetMs: 1000 };
  const halfAgain = (times: number[] | undefined) => times && 1.5 * percentile(times, 0.95);
  if (kind === 'hostile')
    return { boardMs: halfAgain(calm?.boardMs), sheetMs: halfAgain(calm?.sheetMs), memoryMb: 600 };
  const cpu = baseline && games === 300 ? baseline.botCpus[0]! / 2 : undefined;
  return { boardMs: games <= 700 ? 1000 : 3000, cpu };
}

async function measure(baselineMain: string | undefined): Promise<Figure[]> {
  const nodeOptions = LOAD_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${resolve(LOAD_PROFILE)}`] : [];
  const figures: Figure[] = [];
  const calmRuns = new Map<number, Measured>();
  for (const entry of LOAD_GAMES.split(',')) {
    const [, kind = 'coop', games] = /^(?:(mixed|hostile):)?(\d+)$/.exec(entry) ?? [];
    if (!games) throw new Error(`LOAD_GAMES has "${entry}". Write 300, mixed:300 or hostile:300.`);
    const evening = { main: BUILT_BOT, kind, games: Number(games), seconds: Number(LOAD_SECONDS) } as Evening;
    const ours = await playEvening({ ...evening, nodeOptions });
    const baseline = baselineMain ? await playEvening({ ...evening, main: baselineMain }) : undefined;
    if (kind === 'mixed') calmRuns.set(evening.games, ours);
    const aims = aimsFor(evening, baseline, calmRuns.get(evening.games));
    figures.push(
      ...figuresOf(`${games} ${kind} games`, ours, aims, baseline && { name: 'the release', run: baseline }),
    );
  }
  return figures;
}

export function run(): Promise<Figure[]> {
  return LOAD_BASELINE === '0' ? measure(undefined) : withBaseline(measure);
}
