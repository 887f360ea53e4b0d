// Games that are over, made up for filling a store quickly.
import type { FinishedTurn, Game } from '../../src/game/game.ts';
import type { Mode } from '../../src/game/modes/names.ts';
import { DEFAULT_SETTINGS } from '../../src/game/settings.ts';
import { builtInMotifs } from '../../src/motifs/built-in.ts';
import { recordResults } from '../../src/store/results.ts';
import type { Store } from '../../src/store/store.ts';

export interface MadeTurn extends Partial<FinishedTurn> {
  guesserId?: string;
  afterMs?: number;
}

export interface MadeGame {
  guildId: string | null;
  channelId?: string;
  at: number;
  turns: MadeTurn[];
  mode?: Mode;
  playerIds?: string[];
  names?: Game['names'];
  /** Without them the game was stopped. */
  winnerIds?: string[];
}

const MOTIFS = builtInMotifs();
let [games, turnsMade] = [0, 0];

export function madeGame({
  guildId,
  channelId = '1',
  at,
  turns,
  mode = 'coop',
  playerIds = [],
  names = {},
  winnerIds,
}: MadeGame): Game {
  const history = turns.map(({ guesserId, afterMs = 20_000, ...given }, index): FinishedTurn => {
    // A prime stride goes through all the domains.
    const { id, answers, points, strokes } = MOTIFS[(turnsMade++ * 37) % MOTIFS.length]!;
    return {
      number: index + 1,
      kingId: null,
      team: null,
      outcome: guesserId ? 'guessed' : 'timeout',
      endedAt: at + index,
      name: answers.en![0]!,
      motifId: id,
      photoId: null,
      motif: { points, strokes },
      drawn: strokes.slice(0, -1),
      lines: [],
      taker: guesserId ? { playerId: guesserId, messageId: null, afterMs, points: mode === 'solo' ? 15 : 1 } : null,
      ...given,
    };
  });
  return {
    id: `made${++games}`,
    guildId,
    channelId,
    settings: { ...DEFAULT_SETTINGS, mode },
    hostId: playerIds[0] ?? '1',
    players: playerIds.map((id) => ({ id, team: null })),
    names,
    kickedIds: [],
    nextKingIds: [],
    phase: 'over',
    deadline: at,
    pausedAt: null,
    turn: null,
    history,
    ending: winnerIds ? { kind: 'result', winnerIds } : { kind: 'stopped' },
  };
}

export async function record(store: Store, made: MadeGame) {
  const game = madeGame(made);
  await store.database.transaction().execute((transaction) => recordResults(transaction, game, 0, made.at));
  return game;
}

/** A member who can see every channel. */
export function seeingAll(guildId: string) {
  return { id: '1', guildId, canSee: () => true };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
