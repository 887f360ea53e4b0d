import type { Table } from '../game.ts';
import { leaders, type ModeRules } from './mode.ts';
import { rotation } from './rotation.ts';

export const ATTEMPTS = 5;
export const IDEAS = 3;

export const artist: ModeRules = {
  ...rotation(() => 2),
  winnerIds: (table) => leaders(artistPoints(table)),
};

/** Each seated player's points: one for guessing, and one for being guessed. */
export function artistPoints(table: Table): Map<string, number> {
  const guessed = table.history.filter((turn) => turn.taker);
  return new Map(
    table.players.map(({ id }) => [
      id,
      guessed.filter((turn) => [turn.kingId, turn.taker?.playerId].includes(id)).length,
    ]),
  );
}
