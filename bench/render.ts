// Boards, sheets, walls and GIFs of the built-in motifs, beside a canvas that draws each board afresh.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { seededRandom } from '../src/base/random.ts';
import { COLUMNS, type Point, ROWS } from '../src/drawing/cell.ts';
import { builtInMotifs } from '../src/motifs/built-in.ts';
import { PHOTO_SIZE, preparePhoto } from '../src/motifs/photo.ts';
import { CanvasSurface } from '../src/render/canvas-surface.ts';
import { paintScene, sizeOf } from '../src/render/paint-scene.ts';
import { renderReplay, renderScene, renderTrace, renderWall } from '../src/render/pictures.ts';
import type { Scene } from '../src/render/scene.ts';
import { cpuPerRun, type Figure } from './figure.ts';

const BURST = 1000;

/** The board and the king's sheet after each stroke of each motif, as games ask for them. */
function scenesOfPlay(): Scene[] {
  return builtInMotifs().flatMap(({ points, strokes, domain }) =>
    strokes.flatMap((_, index): Scene[] => {
      const drawn = { points, strokes: strokes.slice(0, index + 1), newest: 1, caption: domain };
      return [
        { ...drawn, paper: 'board' },
        { ...drawn, paper: 'sheet', pending: strokes.slice(index + 1), heldCrown: 1 },
      ];
    }),
  );
}

function drawAfresh(scene: Scene): Buffer {
  const surface = new CanvasSurface(sizeOf(scene));
  paintScene(surface, scene);
  return surface.canvas.toBuffer('image/png');
}

function randomPath(cells: number): Point[] {
  const random = seededRandom(cells);
  return Array.from({ length: cells }, () => ({ x: Math.floor(random() * COLUMNS), y: Math.floor(random() * ROWS) }));
}

async function cost<Input>(
  inputs: readonly Input[],
  render: (input: Input) => Buffer | Promise<Buffer>,
): Promise<{ cpu: number; kB: number }> {
  let bytes = 0;
  const cpu = await cpuPerRun(inputs.length, async (run) => {
    bytes += (await render(inputs[run]!)).length;
  });
  return { cpu, kB: bytes / inputs.length / 1000 };
}

/** The longest wait, on the wall clock, between two turns of the event loop. */
async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let [longest, last, isDone] = [0, performance.now(), false];
  const done = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await nextTurn();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  await done;
  return longest;
}

async function figuresFor(
  name: string,
  render: () => Promise<Buffer>,
  aims: { cpu?: number; kB?: number } = {},
): Promise<Figure[]> {
  const { cpu, kB } = await cost([1, 2, 3], render);
  return [
    { name: `${name}, CPU`, value: cpu, unit: 'ms', aim: aims.cpu },
    { name: `${name}, size`, value: kB, unit: 'kB', aim: aims.kB },
    { name: `${name}, longest event-loop stall`, value: await longestStall(render), unit: 'ms' },
  ];
}

async function boardFigures(scenes: readonly Scene[]): Promise<Figure[]> {
  const memory = process.memoryUsage.rss();
  await cost(scenes.slice(0, 200), renderScene);
  await cost(scenes, renderScene);
  const grown = (process.memoryUsage.rss() - memory) / 2 ** 20;
  const burst = (): Promise<unknown> => Promise.all(scenes.slice(0, BURST).map((scene) => renderScene(scene)));
  const start = performance.now();
  const stall = await longestStall(burst);
  const rate = (1000 * BURST) / (performance.now() - start);

  // An odd step takes boards and sheets alike.
  const sample = scenes.filter((_, index) => index % 41 === 0);
  const quick = await cost(Array.from({ length: 10 }, () => sample).flat(), renderScene);
  const plain = await cost(sample, drawAfresh);
  const baseline = (value: number): Figure['baseline'] => ({ name: 'canvas, drawn afresh', value });
  return [
    { name: 'a board or sheet, CPU', value: quick.cpu, unit: 'ms', aim: plain.cpu / 4, baseline: baseline(plain.cpu) },
    { name: 'a board or sheet, size', value: quick.kB, unit: 'kB', aim: plain.kB / 2, baseline: baseline(plain.kB) },
    { name: `${BURST} asked for at once, rate`, value: rate, unit: 'a second' },
    { name: `${BURST} asked for at once, longest event-loop stall`, value: stall, unit: 'ms' },
    { name: `memory added by ${scenes.length} pictures`, value: grown, unit: 'MB' },
  ];
}

export async function run(): Promise<Figure[]> {
  const scenes = scenesOfPlay();
  const scores = Array.from({ length: 12 }, (_, seat) => ({ name: `Player ${seat + 1}`, points: seat }));
  const trace = (cells: number, pencil: boolean) => (): Promise<Buffer> =>
    renderTrace({ scene: { paper: 'board', points: [], strokes: [], scores }, lines: [randomPath(cells)], pencil });
  const reveals = builtInMotifs().map(({ points, strokes }): Scene => ({ paper: 'reveal', points, strokes }));
  const exhibits = reveals
    .slice(0, 12)
    .map((scene, index) => ({ scene, title: `Motif ${index}`, notes: ['Ada', 'Bo'] }));

  const figures = [
    ...(await boardFigures(scenes)),
    ...(await figuresFor('a 20-point trace', trace(20, false), { cpu: 500, kB: 500 })),
    ...(await figuresFor('a 60-point trace in pencil', trace(60, true))),
    ...(await figuresFor('a replay', () => renderReplay(reveals[0]!))),
    ...(await figuresFor('a wall of 12', () => renderWall(exhibits))),
  ];
  const photo = await preparePhoto(await grainyScan());
  if (!photo.ok) throw new Error(photo.problem.code);
  const sheet: Scene = { ...scenes[1]!, photo: photo.value };
  return [...figures, ...(await figuresFor('a sheet with a photo', () => renderScene(sheet)))];
}

async function grainyScan(): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const noise = { type: 'gaussian', mean: 220, sigma: 6 } as const;
  return sharp({ create: { ...PHOTO_SIZE, channels: 3, background: 'white', noise } })
    .jpeg()
    .toBuffer();
}
