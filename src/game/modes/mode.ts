import type { Game, Player, Table, Team } from '../game.ts';

/** What differs between the ways to play. */
export interface ModeRules {
  minPlayers: number;
  maxPlayers: number;
  /** Settles the order of kings, or the sides, as the lobby closes. */
  start(game: Game): void;
  /** Finds a place for someone who joins a game under way. */
  welcome(game: Game, player: Player): void;
  canGoOn(table: Table): boolean;
  /** Who plays next. Undefined after the last turn. */
  nextTurn(game: Game): { kingId: string | null; team: Team | null } | undefined;
  /** The turns played and to come, as things stand. */
  turnCount(table: Table): number;
  winnerIds(table: Table): string[];
}

/** The ids with the most points. */
export function leaders(points: ReadonlyMap<string, number>): string[] {
  const best = Math.max(...points.values());
  return [...points.keys()].filter((id) => points.get(id) === best);
}
