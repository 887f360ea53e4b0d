// The checks that many actions share. Each returns its refusal, or nothing.
import type { Actor } from './action.ts';
import type { Game, Turn } from './game.ts';
import type { Refusal } from './refusal.ts';

export function needHost(game: Game, actor: Actor): Refusal | undefined {
  return actor.id === game.hostId || actor.isModerator ? undefined : { code: 'notHost' };
}

export function needKing(turn: Turn, actor: Actor): Refusal | undefined {
  return turn.kingId === actor.id ? undefined : { code: 'notKing' };
}

export function needUnpaused(game: Game): Refusal | undefined {
  return game.pausedAt === null ? undefined : { code: 'paused' };
}

export function needRunningSand(game: Game, now: number): Refusal | undefined {
  if (game.pausedAt !== null) return { code: 'paused' };
  if (game.phase === 'foul') return { code: 'foulPending' };
  if (game.phase !== 'drawing') return { code: 'sandNotRunning' };
  return now < game.deadline ? undefined : { code: 'turnOver' };
}
