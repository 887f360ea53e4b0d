// Every picture that the bot shows. None of these holds up the event loop for long.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { HOST, jobsIn, type Requester } from '../base/workers.ts';
import { boardPng } from './board-png.ts';
import type { Yesterday } from './daily-card.ts';
import type * as jobs from './jobs.ts';
import type { WallOptions } from './paint-wall.ts';
import { OutOfTimeError } from './palette-surface.ts';
import type { Exhibit, Scene, Trace } from './scene.ts';
import type { StatsCard } from './stats-card.ts';

const inWorker = jobsIn<typeof jobs>('render/jobs.js');

/** For one board, and for all those of one turn of the event loop. A usual board takes a thirtieth of it. */
const LONGEST_PAINT_MS = 10;
let paintedMs: number | undefined;

/** A PNG of a board, a sheet or a reveal. One with a photo, or one that takes too long, is made on a worker thread. */
export async function renderScene(scene: Scene, requester: Requester = HOST): Promise<Buffer> {
  if (scene.photo) return inWorker(requester, 'scene', scene);
  while (paintedMs !== undefined && paintedMs > LONGEST_PAINT_MS) await nextTurn();
  if (paintedMs === undefined) setImmediate(() => (paintedMs = undefined));
  const start = performance.now();
  try {
    return boardPng(scene, start + LONGEST_PAINT_MS);
  } catch (error) {
    if (!(error instanceof OutOfTimeError)) throw error;
    return inWorker(requester, 'scene', scene);
  } finally {
    paintedMs = (paintedMs ?? 0) + performance.now() - start;
  }
}

/** A PNG of many drawings, each with its title and notes. */
export function renderWall(
  exhibits: readonly Exhibit[],
  options: WallOptions = {},
  requester: Requester = HOST,
): Promise<Buffer> {
  return inWorker(requester, 'wall', exhibits, options);
}

/** A looping GIF of the red crown moving over the scene. */
export function renderTrace(trace: Trace, requester: Requester = HOST): Promise<Buffer> {
  return inWorker(requester, 'trace', trace);
}

/** A looping GIF of the scene's strokes and lines, one after the other. It leaves out a photo. */
export function renderReplay(scene: Scene, requester: Requester = HOST): Promise<Buffer> {
  return inWorker(requester, 'replay', scene);
}

export function renderStatsCard(card: StatsCard, requester: Requester = HOST): Promise<Buffer> {
  return inWorker(requester, 'statsCard', card);
}

export function renderDailyCard(today: Scene, yesterday: Yesterday, requester: Requester = HOST): Promise<Buffer> {
  return inWorker(requester, 'dailyCard', today, yesterday);
}
