// Co-op and artist mode both pass the crown round the table.
import { countedTurns, reignsOf } from '../game.ts';
import type { ModeRules } from './mode.ts';

const MIN_PLAYERS = 2;

export function rotation(timesKing: (players: number) => number): Omit<ModeRules, 'winnerIds'> {
  return {
    minPlayers: MIN_PLAYERS,
    maxPlayers: 12,
    start(game) {
      const ids = game.players.map(({ id }) => id);
      game.nextKingIds = Array.from({ length: timesKing(ids.length) }, () => ids).flat();
    },
    welcome(game, player) {
      // Leaving and coming back must not earn extra turns.
      if (reignsOf(game, player.id).length < timesKing(game.players.length + 1)) game.nextKingIds.push(player.id);
    },
    canGoOn: (table) => table.players.length >= MIN_PLAYERS,
    nextTurn(game) {
      const kingId = game.nextKingIds.shift();
      return kingId === undefined ? undefined : { kingId, team: null };
    },
    turnCount: (table) => countedTurns(table).length + (table.turn ? 1 : 0) + table.nextKingIds.length,
  };
}
