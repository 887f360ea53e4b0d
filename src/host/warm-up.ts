// Loads what every game needs before the bot connects, so that a process's first game holds up no other.
import type { Log } from '../base/log.ts';
import { builtInMotifs } from '../motifs/built-in.ts';
import { prepareBoards } from '../render/board-png.ts';
import { prepareFilter } from '../service/moderation/policy.ts';

export function warmUp(log: Log): void {
  for (const step of [builtInMotifs, prepareFilter, prepareBoards]) {
    try {
      step();
    } catch (error) {
      // Whatever doesn't need the damaged part still works.
      log.error({ err: error }, 'A part of the installation could not be loaded');
    }
  }
}
