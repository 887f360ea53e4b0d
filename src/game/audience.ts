import type { Game, Table } from './game.ts';

/** A game as the channel may see it. A whole `Game` doesn't fit this type, so a view can't be handed one by mistake. */
export type PublicGame = Table & { turn: { secret?: never } | null };

export function publicView(game: Game): PublicGame {
  if (!game.turn) return { ...game, turn: null };
  const { secret: _secret, rightGuess: _rightGuess, ...turn } = game.turn;
  return { ...game, turn };
}
