// The artist's turn: choosing an object, and tracing it.
import { type Point, parseCells, samePoint } from '../drawing/cell.ts';
import { drawnLines, type Steer, steerSketch } from '../drawing/sketch.ts';
import { namesAnswer } from '../guessing/judge.ts';
import type { Actor } from './action.ts';
import type { Game, Turn } from './game.ts';
import { needKing, needRunningSand, needUnpaused } from './guards.ts';
import { ATTEMPTS } from './modes/artist.ts';
import type { Refusal } from './refusal.ts';
import { turnHourglass } from './turn.ts';

export const MAX_TRACE_CELLS = 60;
export const MAX_WORD_LENGTH = 60;
const MAX_ANSWERS = 40;

export function choose(game: Game, turn: Turn, actor: Actor, word: string, now: number): Refusal | undefined {
  const answers = word
    .split(/[,;，、\n]/)
    .map((answer) => answer.trim())
    .filter(Boolean);
  return begin(game, turn, actor, answers, now);
}

export function takeIdea(game: Game, turn: Turn, actor: Actor, index: number, now: number): Refusal | undefined {
  return begin(game, turn, actor, turn.secret.ideas[index] ?? [], now);
}

function begin(game: Game, turn: Turn, actor: Actor, answers: string[], now: number): Refusal | undefined {
  const refusal = needArtist(game, turn, actor) ?? needUnpaused(game);
  if (refusal) return refusal;
  if (game.phase !== 'ready') return { code: 'alreadyChosen' };
  if (answers.length > MAX_ANSWERS) return { code: 'tooManyAnswers', limit: MAX_ANSWERS };
  if (answers.some(({ length }) => length > MAX_WORD_LENGTH)) return { code: 'answerTooLong', limit: MAX_WORD_LENGTH };
  turn.secret.answers = answers.filter((answer) => namesAnswer(answer, [answer], game.settings.language));
  if (turn.secret.answers.length === 0) return { code: 'emptyAnswer' };
  turnHourglass(game, turn, now);
}

export function traceText(game: Game, turn: Turn, actor: Actor, path: string, now: number): Refusal | undefined {
  const refusal = needAttempt(game, turn, actor, now);
  if (refusal) return refusal;
  const lines: Point[][] = [];
  // Without a pencil there is nothing to lift, and a comma just separates cells.
  for (const part of game.settings.pencil ? path.split(',') : [path]) {
    const cells = parseCells(part);
    if (!cells.ok) return cells.problem;
    const line = cells.value.filter((cell, index, all) => index === 0 || !samePoint(cell, all[index - 1] ?? cell));
    if (line.length > 0) lines.push(line);
  }
  return trace(game, turn, lines, now);
}

export function steer(game: Game, turn: Turn, actor: Actor, press: Steer, now: number): Refusal | undefined {
  const refusal = needAttempt(game, turn, actor, now);
  if (refusal) return refusal;
  const sketch = steerSketch(turn.secret.sketch, press);
  if (!sketch) return { code: press === 'back' ? 'nothingToChange' : 'edgeOfBoard' };
  if (press === 'touch' && !game.settings.pencil && drawnLines(sketch).length > 0) return { code: 'liftNeedsPencil' };
  if (sketch.lines.flat().length > MAX_TRACE_CELLS) return { code: 'traceTooLong', limit: MAX_TRACE_CELLS };
  turn.secret.sketch = sketch;
}

export function sendSketch(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  return needAttempt(game, turn, actor, now) ?? trace(game, turn, drawnLines(turn.secret.sketch), now);
}

function trace(game: Game, turn: Turn, lines: Point[][], now: number): Refusal | undefined {
  if (!lines.some((line) => line.length > 1)) return { code: 'traceTooShort' };
  if (lines.flat().length > MAX_TRACE_CELLS) return { code: 'traceTooLong', limit: MAX_TRACE_CELLS };
  turn.traces.push(lines);
  turn.secret.sketch = { ...turn.secret.sketch, isDown: false, lines: [] };
  game.deadline = now + game.settings.seconds * 1000;
}

function needArtist(game: Game, turn: Turn, actor: Actor): Refusal | undefined {
  return game.settings.mode === 'artist' ? needKing(turn, actor) : { code: 'artistOnly' };
}

function needAttempt(game: Game, turn: Turn, actor: Actor, now: number): Refusal | undefined {
  return (
    needArtist(game, turn, actor) ??
    (game.phase === 'ready' ? { code: 'chooseFirst' } : needRunningSand(game, now)) ??
    (turn.traces.length < ATTEMPTS ? undefined : { code: 'noAttemptsLeft' })
  );
}
