// `npm run bench` runs them all, and `npm run bench -- render judge` only those named.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Figure } from './figure.ts';

const self = fileURLToPath(import.meta.url);
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && !['main.ts', 'figure.ts'].includes(file))
  .map((file) => file.slice(0, -3));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

function describe({ name, value, unit, aim, baseline }: Figure): string {
  const amount = (number: number): string => `${Number(number.toPrecision(3))} ${unit}`.trim();
  const verdict = aim === undefined ? '' : `  (aim: under ${amount(aim)}, ${value < aim ? 'met' : 'MISSED'})`;
  return `  ${name}: ${amount(value)}${verdict}${baseline && !Number.isNaN(baseline.value) ? `  [${baseline.name}: ${amount(baseline.value)}]` : ''}`;
}

const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exitCode = 1;
} else if (chosen.length === 1) {
  console.log(chosen[0]);
  const { run } = await import(`./${chosen[0]}.ts`);
  for (const figure of await run()) console.log(describe(figure));
} else {
  console.log(`${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`);
  // A process each, so that one benchmark's heap doesn't count against the next.
  for (const name of chosen) {
    if (spawnSync(process.execPath, [...process.execArgv, self, name], { stdio: 'inherit' }).status)
      process.exitCode = 1;
  }
}
