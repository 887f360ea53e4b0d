import { countedTurns, membersOf, reignsOf, type Table, TEAMS, type Team } from '../game.ts';
import type { ModeRules } from './mode.ts';

export const TEAM_ROUNDS = 6;
const MIN_TEAM_SIZE = 2;

export const teams: ModeRules = {
  minPlayers: 2 * MIN_TEAM_SIZE,
  maxPlayers: 24,
  start(game) {
    // Wishes are granted in the order of seating, for as long as the sides can still come out even.
    const largest = Math.ceil(game.players.length / 2);
    for (const team of TEAMS) {
      for (const player of game.players.filter((seated) => seated.team === team).slice(largest)) player.team = null;
    }
    for (const player of game.players) player.team ??= smallerTeam(game) ?? 'gold';
  },
  welcome(game, player) {
    player.team = smallerTeam(game) ?? player.team ?? 'gold';
  },
  canGoOn: (table) => TEAMS.every((team) => membersOf(table, team).length >= MIN_TEAM_SIZE),
  nextTurn(game) {
    // A void turn is played again, so that both teams get the same number of chances.
    const played = countedTurns(game).length;
    return played < teams.turnCount(game) ? { kingId: null, team: played % 2 ? 'silver' : 'gold' } : undefined;
  },
  turnCount: ({ settings }) => 2 * (settings.rounds ?? TEAM_ROUNDS),
  winnerIds: (table) => winningTeams(table).flatMap((team) => membersOf(table, team)),
};

function smallerTeam(table: Table): Team | undefined {
  const lead = membersOf(table, 'gold').length - membersOf(table, 'silver').length;
  if (lead === 0) return undefined;
  return lead < 0 ? 'gold' : 'silver';
}

export function teamScore(table: Table, team: Team): number {
  return table.history.filter((turn) => turn.team === team && turn.taker).length;
}

/** Both, on a tie. */
export function winningTeams(table: Table): Team[] {
  const best = Math.max(...TEAMS.map((team) => teamScore(table, team)));
  return TEAMS.filter((team) => teamScore(table, team) === best);
}

/** The longest seated of those who have been king least. */
export function leastCrowned(table: Table, team: Team | null): string | undefined {
  return membersOf(table, team).sort((a, b) => reignsOf(table, a).length - reignsOf(table, b).length)[0];
}
