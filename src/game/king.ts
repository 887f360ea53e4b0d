// Becoming king, getting ready and giving up.
import type { Actor } from './action.ts';
import { type Game, playerOf, type Turn } from './game.ts';
import { needKing, needUnpaused } from './guards.ts';
import type { Refusal } from './refusal.ts';
import { crownKing, endTurn, turnHourglass } from './turn.ts';

export function claim(game: Game, turn: Turn, actor: Actor): Refusal | undefined {
  if (game.phase !== 'claim') return { code: 'nothingToClaim' };
  if (playerOf(game, actor.id)?.team !== turn.team) return { code: 'notYourTeam' };
  if (game.pausedAt !== null) return { code: 'paused' };
  crownKing(game, turn, actor.id);
}

export function getReady(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  const refusal = needKing(turn, actor) ?? needUnpaused(game);
  if (refusal) return refusal;
  if (game.phase !== 'ready') return { code: 'alreadyReady' };
  if (game.settings.mode === 'artist') return { code: 'chooseFirst' };
  turnHourglass(game, turn, now);
}

export function giveUp(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  const refusal = needKing(turn, actor) ?? needUnpaused(game);
  if (refusal) return refusal;
  endTurn(game, 'gaveUp', now);
}
