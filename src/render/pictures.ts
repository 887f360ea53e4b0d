// Every picture that the bot shows. None of these holds up the event loop for long.
import { HOST, jobsIn, type Requester } from '../base/workers.ts';
import { boardPng } from './board-png.ts';
import type { Yesterday } from './daily-card.ts';
import type * as jobs from './jobs.ts';
import type { WallOptions } from './paint-wall.ts';
import { OutOfTimeError } from './palette-surface.ts';
import type { Exhibit, Scene, Trace } from './scene.ts';
import type { StatsCard } from './stats-card.ts';

const inWorker = jobsIn<typeof jobs>('render/jobs.js');

/** A usual board takes a fortieth of this, which is about what handing it to a thread would cost. */
const LONGEST_PAINT_MS = 10;

/** A PNG of a board, a sheet or a reveal. */
export async function renderScene(scene: Scene, requester: Requester = HOST): Promise<Buffer> {
  try {
    if (!scene.photo) return boardPng(scene, performance.now() + LONGEST_PAINT_MS);
  } catch (error) {
    if (!(error instanceof OutOfTimeError)) throw error;
  }
  return inWorker(requester, 'scene', scene);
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
