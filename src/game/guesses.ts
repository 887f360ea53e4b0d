// Guessing, and the king's accepting of a guess.
import { namesAnswer } from '../guessing/judge.ts';
import type { Actor, Move } from './action.ts';
import { type Game, type Guess, playerOf, type Turn, teammatesOf } from './game.ts';
import { needKing, needUnpaused } from './guards.ts';
import type { Refusal } from './refusal.ts';
import { CLOCK_DRIFT_MS, GRACE_MS, gameTime, SETTLE_MS } from './timing.ts';
import { awardSheet, endTurn } from './turn.ts';

const KEPT_GUESSES = 10;
const KEPT_LENGTH = 80;

export function guess(
  game: Game,
  turn: Turn,
  actor: Actor,
  { text, at, messageId }: Pick<Guess, 'text' | 'at' | 'messageId'>,
  now: number,
): Refusal | undefined {
  const refusal = needGuesser(game, turn, actor.id) ?? needInTime(game, turn, at);
  if (refusal) return refusal;
  if (!text.trim()) return { code: 'emptyAnswer' };

  const kept = [...text.slice(0, 2 * KEPT_LENGTH).trim()].slice(0, KEPT_LENGTH).join('');
  // An outage moves the turn's start past the guesses that were typed during it, so those count from their arrival.
  const afterMs = Math.max(0, Math.max(at, gameTime(game, now) - GRACE_MS) - (turn.startedAt ?? at));
  const made: Guess = { id: ++turn.guessCount, playerId: actor.id, text: kept, at, afterMs, messageId };
  if (!namesAnswer(text, turn.secret.answers, game.settings.language)) {
    turn.guesses = recent(game, [...turn.guesses, made]);
    return;
  }
  if (turn.secret.authorId === actor.id) {
    // Solo is how an author tries out a motif, and there may be nobody else to end the turn.
    if (game.settings.mode !== 'solo' || turn.rightGuess) return { code: 'authorCannotScore' };
    endTurn(game, 'namedByAuthor', now);
    return;
  }
  if (turn.rightGuess && turn.rightGuess.guess.at <= at) return { code: 'turnOver' };
  game.names[actor.id] ??= actor.name;
  turn.rightGuess = { guess: made, settlesAt: turn.rightGuess?.settlesAt ?? now + SETTLE_MS };
}

function needGuesser(game: Game, turn: Turn, playerId: string): Refusal | undefined {
  if (game.settings.mode === 'solo' || teammatesOf(game).includes(playerId)) return undefined;
  if (!playerOf(game, playerId)) return { code: 'notSeated' };
  return { code: turn.kingId === playerId ? 'kingCannotGuess' : 'refereesCannotGuess' };
}

// It is the time of the guess that counts, and not the time when it reached us.
function needInTime(game: Game, { dealtAt, startedAt, foul, lastStop }: Turn, at: number): Refusal | undefined {
  if (game.pausedAt !== null && at >= game.pausedAt) return { code: 'paused' };
  if (startedAt === null || at < dealtAt - CLOCK_DRIFT_MS) return { code: 'sandNotRunning' };
  if (lastStop && at >= lastStop.from && at < lastStop.to) return { code: 'paused' };
  if (game.phase === 'foul') return foul && at < foul.calledAt ? undefined : { code: 'foulPending' };
  return at < game.deadline ? undefined : { code: 'turnOver' };
}

/** The last few, and each seated player's latest, which `/king accept` may ask for. */
function recent(game: Game, guesses: Guess[]): Guess[] {
  const latest = new Map(guesses.map((made) => [made.playerId, made]));
  return guesses.filter(
    (made, index) =>
      index >= guesses.length - KEPT_GUESSES || (latest.get(made.playerId) === made && playerOf(game, made.playerId)),
  );
}

export function accept(
  game: Game,
  turn: Turn,
  actor: Actor,
  { guess: wanted }: Extract<Move, { type: 'accept' }>,
  now: number,
): Refusal | undefined {
  const refusal = needKing(turn, actor) ?? needUnpaused(game);
  if (refusal) return refusal;
  if (game.phase === 'foul') return { code: 'foulPending' };
  const made = turn.guesses.findLast(({ id, playerId }) =>
    'id' in wanted ? id === wanted.id : playerId === wanted.playerId,
  );
  if (!made) return { code: 'noGuessToAccept' };
  if (made.playerId === turn.secret.authorId) return { code: 'authorCannotScore' };
  awardSheet(game, made, now);
}
