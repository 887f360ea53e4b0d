// How a game stands, in the phrases that several messages share.
import { countedTurns, type Table, TEAMS, type Team } from '../game/game.ts';
import { ATTEMPTS, artistPoints } from '../game/modes/artist.ts';
import { lidLimit, sheetsInLid } from '../game/modes/coop.ts';
import { rulesOf } from '../game/modes/index.ts';
import { soloPoints } from '../game/modes/solo.ts';
import { teamScore } from '../game/modes/teams.ts';
import { inkLeft } from '../game/pen.ts';
import { isBuiltInDeck } from '../motifs/motif.ts';
import { dotted, mention, plain } from './markup.ts';
import type { Say } from './words.ts';

export const TEAM_EMOJI: Record<Team, string> = { gold: '🟨', silver: '⬜' };
const SHOWN_GUESSES = 5;
const SHOWN_SCORES = 12;

export function teamName(say: Say, team: Team): string {
  return `${TEAM_EMOJI[team]} ${say(`game.team.${team}`)}`;
}

/** Not escaped: a pack's name is players' text. */
export function deckName(say: Say, deck: string | null): string {
  return deck === null || isBuiltInDeck(deck) ? say(`game.deck.${deck ?? 'all'}`) : deck;
}

export function turnOf(say: Say, table: Table): string {
  const played = table.settings.mode === 'solo' ? table.history : countedTurns(table);
  return say('game.board.turn', { number: played.length + 1, count: rulesOf(table).turnCount(table) });
}

export function scoreLine(say: Say, table: Table): string {
  switch (table.settings.mode) {
    case 'coop':
      return `📦 ${say('game.board.lid', { count: sheetsInLid(table), limit: lidLimit(table) })}`;
    case 'teams':
      return dotted(...TEAMS.map((team) => `${teamName(say, team)} ${teamScore(table, team)}`));
    default:
      return dotted(...ranking(table).map(([id, points]) => `${mention(id)} ${points}`));
  }
}

/** Players and their points, best first, in artist mode and solo. */
export function ranking(table: Table): [string, number][] {
  const points = table.settings.mode === 'solo' ? soloPoints(table) : artistPoints(table);
  return [...points].sort((a, b) => b[1] - a[1]).slice(0, SHOWN_SCORES);
}

/** The ink or the attempts, where the game limits them. */
export function supplies(say: Say, table: Table): string | false {
  if (table.settings.mode === 'artist') {
    return say('game.board.attempt', { count: table.turn?.traces.length ?? 0, limit: ATTEMPTS });
  }
  const count = inkLeft(table);
  return count !== null && `🖋️ ${say('game.board.inkLeft', { count })}`;
}

/** Newest first. */
export function wrongGuesses(table: Table): string | false {
  const guesses = table.turn?.guesses.slice(-SHOWN_GUESSES).reverse() ?? [];
  return guesses.length > 0 && `❌ ${dotted(...guesses.map(({ text }) => plain(text, 30)))}`;
}
