// The other team's foul call.
import type { Actor } from './action.ts';
import { type Game, membersOf, playerOf, type Turn } from './game.ts';
import { needRunningSand, needUnpaused } from './guards.ts';
import type { Refusal } from './refusal.ts';
import { FOUL_MS, postpone } from './timing.ts';
import { endTurn } from './turn.ts';

export function callFoul(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  if (game.settings.mode !== 'teams') return { code: 'noTeams' };
  if (playerOf(game, actor.id)?.team === turn.team) return { code: 'notReferee' };
  if (turn.foul) return { code: 'foulAlreadyCalled' };
  const refusal = needRunningSand(game, now);
  if (refusal) return refusal;
  turn.foul = { refereeId: actor.id, sandLeft: game.deadline - now, calledAt: now, deniedBy: [] };
  game.phase = 'foul';
  game.deadline = now + FOUL_MS;
}

export function concede(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  if (game.phase !== 'foul') return { code: 'noFoul' };
  const refusal = needActiveTeam(game, turn, actor) ?? needUnpaused(game);
  if (refusal) return refusal;
  endTurn(game, 'conceded', now);
}

/** Play goes on early once the referee withdraws the call, or nobody is left who might concede. */
export function playOn(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  const { foul } = turn;
  if (game.phase !== 'foul' || !foul) return { code: 'noFoul' };
  const isWithdrawn = foul.refereeId === actor.id;
  const refusal = (isWithdrawn ? undefined : needActiveTeam(game, turn, actor)) ?? needUnpaused(game);
  if (refusal) return refusal;
  foul.deniedBy = [...new Set([...foul.deniedBy, actor.id])];
  if (isWithdrawn || membersOf(game, turn.team).every((id) => foul.deniedBy.includes(id))) dismissFoul(game, turn, now);
}

export function dismissFoul(game: Game, turn: Turn, now: number): void {
  if (!turn.foul) return;
  postpone(game, now - (game.deadline - FOUL_MS));
  turn.lastStop = { from: turn.foul.calledAt, to: now };
  game.phase = 'drawing';
  game.deadline = now + turn.foul.sandLeft;
}

function needActiveTeam(game: Game, turn: Turn, actor: Actor): Refusal | undefined {
  return membersOf(game, turn.team).includes(actor.id) ? undefined : { code: 'notYourTeam' };
}
