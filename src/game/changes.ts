// How much a change matters to those who watch, so that a front end can show the urgent ones first.
import { isDeepStrictEqual } from 'node:util';
import type { Game } from './game.ts';
import { rulesOf } from './modes/index.ts';

export function strokesShown(game: Game): number {
  return game.turn ? rulesOf(game).styleOf(game).strokesShown(game.turn) : 0;
}

export function kindOfChange(before: Game, after: Game): 'event' | 'stroke' | 'guess' {
  const differs = (aspect: (game: Game) => unknown): boolean => !isDeepStrictEqual(aspect(before), aspect(after));
  if (differs(({ phase, deadline, pausedAt, turn }) => [phase, deadline, pausedAt, turn?.number, turn?.penSide]))
    return 'event';
  const { guessParts = [] } = rulesOf(after);
  const drawnParts = ({ turn }: Game): unknown =>
    Object.entries(turn?.parts ?? {}).filter(([name]) => !guessParts.includes(name));
  const isStroke =
    differs(({ players, turn }) => [players, turn?.board, turn?.pen, turn?.secret]) || differs(drawnParts);
  return isStroke ? 'stroke' : 'guess';
}

/** Whether the change is a wrong guess that was typed in the channel. */
export function isTypedMiss(before: Game, after: Game): boolean {
  const latest = after.turn?.guesses.at(-1);
  return Boolean(latest?.messageId) && latest !== before.turn?.guesses.at(-1);
}

export interface Reaction {
  messageId: string;
  emoji: '✅' | '🤏';
}

/** The reactions that typed guesses have earned since `before`. After a restart, those of the last two turns. */
export function newReactions(before: Game | undefined, after: Game): Reaction[] {
  const scored = after.history
    .slice(before?.history.length ?? -2)
    .flatMap(({ taker, crowd }) => [taker?.messageId, ...(crowd?.messageIds ?? [])]);
  const known = before?.turn?.number === after.turn?.number ? (before?.turn?.guessCount ?? 0) : 0;
  const near = before ? (after.turn?.guesses.filter(({ id, isNear }) => isNear && id > known) ?? []) : [];
  const to = (ids: (string | null | undefined)[], emoji: Reaction['emoji']): Reaction[] =>
    ids.flatMap((messageId) => (messageId ? [{ messageId, emoji }] : []));
  return [
    ...to(scored, '✅'),
    ...to(
      near.map(({ messageId }) => messageId),
      '🤏',
    ),
  ];
}
