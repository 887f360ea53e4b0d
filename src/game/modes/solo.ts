import type { Table } from '../game.ts';
import { leaders, type ModeRules } from './mode.ts';

export const SOLO_ROUNDS = 5;
const POINTS_FOR_CROWNS_ALONE = 15;

/** The bot is king. Only whoever started it has a seat, and anyone in the channel may guess. */
export const solo: ModeRules = {
  minPlayers: 1,
  maxPlayers: 1,
  start() {},
  welcome() {},
  canGoOn: (table) => table.players.length > 0,
  nextTurn: (game) => (game.history.length < solo.turnCount(game) ? { kingId: null, team: null } : undefined),
  turnCount: ({ settings }) => settings.rounds ?? SOLO_ROUNDS,
  winnerIds: (table) => leaders(soloPoints(table)),
};

export function soloWorth(strokesShown: number): number {
  return Math.max(1, POINTS_FOR_CROWNS_ALONE - strokesShown);
}

export function soloPoints(table: Table): Map<string, number> {
  const points = new Map<string, number>();
  for (const { taker } of table.history) {
    if (taker) points.set(taker.playerId, (points.get(taker.playerId) ?? 0) + taker.points);
  }
  return points;
}
