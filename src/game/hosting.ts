// Opening a game, and what its host may do.
import { fail, ok, type Result } from '../base/result.ts';
import type { Actor } from './action.ts';
import type { Game, Turn } from './game.ts';
import { rulesOf } from './modes/index.ts';
import { leastCrowned } from './modes/teams.ts';
import type { Refusal } from './refusal.ts';
import { changeSettings, checkSettings, type Settings } from './settings.ts';
import { isSandOut, LOBBY_MS, postpone } from './timing.ts';
import { crownKing, endTurn, moveOn } from './turn.ts';

export type Opening = Pick<Game, 'id' | 'guildId' | 'channelId' | 'settings'> & { host: Actor };

export function openGame({ host, ...place }: Opening, now: number): Result<Game, Refusal> {
  const refusal = checkSettings(place.settings);
  if (refusal) return fail(refusal);
  const game: Game = {
    ...place,
    hostId: host.id,
    players: [{ id: host.id, team: null }],
    mostSeated: 0,
    names: { [host.id]: host.name },
    kickedIds: [],
    nextKingIds: [],
    phase: 'lobby',
    deadline: now + LOBBY_MS,
    pausedAt: null,
    turn: null,
    history: [],
    ending: null,
  };
  if (game.settings.mode === 'solo') start(game, now);
  return ok(game);
}

export function configure(game: Game, changes: Partial<Settings>): Refusal | undefined {
  if (game.phase !== 'lobby') return { code: 'alreadyStarted' };
  game.settings = changeSettings(game.settings, changes);
  const { maxPlayers } = rulesOf(game);
  if (game.players.length > maxPlayers) return { code: 'tooManyForMode', limit: maxPlayers };
  if (game.settings.mode !== 'teams') for (const player of game.players) player.team = null;
  return checkSettings(game.settings);
}

export function start(game: Game, now: number): Refusal | undefined {
  const rules = rulesOf(game);
  if (game.phase !== 'lobby') return { code: 'alreadyStarted' };
  if (game.players.length < rules.minPlayers) return { code: 'needPlayers', limit: rules.minPlayers };
  game.mostSeated = game.players.length;
  rules.start(game);
  moveOn(game, now);
}

export function pause(game: Game, now: number): Refusal | undefined {
  if (game.phase === 'lobby') return { code: 'notStarted' };
  if (game.pausedAt !== null) return { code: 'paused' };
  game.pausedAt = now;
}

export function resume(game: Game, now: number): Refusal | undefined {
  if (game.pausedAt === null) return { code: 'notPaused' };
  creditPause(game, now);
  game.pausedAt = null;
}

/** Gives back the sand of a pause up to that time, from which its 24 hours then count. */
export function creditPause(game: Game, upTo: number): void {
  const { pausedAt, turn } = game;
  if (pausedAt === null) return;
  postpone(game, upTo - pausedAt);
  if (turn) turn.lastStop = { from: turn.lastStop?.to === pausedAt ? turn.lastStop.from : pausedAt, to: upTo };
  game.pausedAt = upTo;
}

export function skip(game: Game, now: number): Refusal | undefined {
  if (!game.turn) return { code: 'notStarted' };
  if (game.turn.rightGuess || isSandOut(game, now)) return { code: 'turnOver' };
  if (game.phase === 'claim') pickKing(game, game.turn);
  else endTurn(game, 'skipped', now);
}

export function pickKing(game: Game, turn: Turn): void {
  const kingId = leastCrowned(game, turn.team);
  if (kingId) crownKing(game, turn, kingId);
}
