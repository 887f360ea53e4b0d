// What happens by itself when time is up. Every phase has an end.
import { type Game, reignsOf, type Turn } from './game.ts';
import { pickKing } from './hosting.ts';
import { dismissFoul } from './referees.ts';
import { unseat } from './seats.ts';
import { awardSheet, endGame, endTurn, turnHourglass } from './turn.ts';

export function ringAlarm(game: Game, now: number): void {
  const { turn, phase } = game;
  if (turn?.rightGuess) awardSheet(game, turn.rightGuess.guess, now);
  else if (game.pausedAt !== null) endGame(game, { kind: 'pausedTooLong' }, now);
  else if (!turn) endGame(game, { kind: 'idleLobby' }, now);
  else if (phase === 'claim') pickKing(game, turn);
  else if (phase === 'foul') dismissFoul(game, turn, now);
  else if (game.settings.mode === 'solo') playTheKing(game, turn, now);
  else if (phase === 'ready') skipIdleKing(game, turn, now);
  else endTurn(game, 'timeout', now);
}

function skipIdleKing(game: Game, turn: Turn, now: number): void {
  const kingId = turn.kingId ?? '';
  const hasMissedBefore = reignsOf(game, kingId).some(({ outcome }) => outcome === 'notReady');
  if (hasMissedBefore) unseat(game, kingId, 'unseated', now);
  else endTurn(game, 'notReady', now);
}

function playTheKing(game: Game, turn: Turn, now: number): void {
  const stroke = turn.secret.strokes[turn.board.strokes.length];
  if (game.phase === 'ready') turnHourglass(game, turn, now);
  else if (!stroke || now >= game.deadline) endTurn(game, 'timeout', now);
  else {
    turn.board.strokes.push(stroke);
    turn.newest = 1;
    turn.penSince = now;
  }
}
