// The one way to change a game. The handlers edit a copy, which a refusal throws away.

import { fail, ok, type Result } from '../base/result.ts';
import type { Action, Moment, PlayerAction, SystemAction } from './action.ts';
import { ringAlarm } from './alarm.ts';
import { type Hearing, hearChat } from './chat.ts';
import { draftOf } from './draft.ts';
import { choose, sendSketch, steer, takeIdea, traceText } from './easel.ts';
import { forget } from './forget.ts';
import { type Game, playerOf, type Turn } from './game.ts';
import { needHost } from './guards.ts';
import { accept, guess } from './guesses.ts';
import { configure, creditPause, pause, resume, skip, start } from './hosting.ts';
import { claim, getReady, giveUp } from './king.ts';
import { drawText, pressButton } from './pen.ts';
import { callFoul, concede, playOn } from './referees.ts';
import type { Refusal } from './refusal.ts';
import { join, kick, leave } from './seats.ts';
import { alarmAt, LOBBY_MS, postpone } from './timing.ts';
import { awardSheet, endGame, takeSheet } from './turn.ts';

/** The game after an action. It is the very same object if the action is none of the game's business. */
export function play(before: Game, action: Action, moment: Moment): Result<Game, Refusal> {
  if (before.phase === 'over') return action.type === 'chat' ? ok(before) : fail({ code: 'noGame' });
  const game = draftOf(before);
  const verdict = 'actor' in action ? byPlayer(game, action, moment.now) : bySystem(game, action, moment);
  if (verdict === 'ignored') return ok(before);
  if (verdict) return fail(verdict);
  if (game.phase === 'lobby' && 'actor' in action) game.deadline = moment.now + LOBBY_MS;
  return ok(game);
}

function bySystem(game: Game, action: SystemAction, { now, random }: Moment): 'ignored' | undefined {
  switch (action.type) {
    case 'deal':
      if (game.phase !== 'dealing' || !game.turn) return 'ignored';
      takeSheet(game, game.turn, action.motifs, now, random);
      return;
    case 'alarm':
      if (now < (alarmAt(game) ?? Number.POSITIVE_INFINITY)) return 'ignored';
      ringAlarm(game, now);
      return;
    case 'outage':
      if (action.since >= now) return 'ignored';
      if (game.pausedAt === null) postpone(game, now - action.since);
      else creditPause(game, game.pausedAt + now - Math.max(action.since, game.pausedAt));
      return;
    case 'forget':
      return forget(game, action.playerId, now);
    case 'channelLost':
      endGame(game, { kind: 'channelLost' }, now);
      return;
  }
}

function byPlayer(game: Game, action: PlayerAction, now: number): Hearing {
  const { actor } = action;
  if (action.turn !== undefined && action.turn !== (game.turn?.number ?? 0)) return { code: 'stale' };
  // A sheet that is as good as taken must not be lost to what follows.
  const isUpheaval = ['leave', 'kick', 'stop'].includes(action.type);
  if (isUpheaval && game.turn?.rightGuess) {
    awardSheet(game, game.turn.rightGuess.guess, now);
    if (game.phase === 'over') return action.type === 'leave' ? undefined : needHost(game, actor);
  }
  switch (action.type) {
    case 'join':
      return join(game, actor, action.team);
    case 'leave':
      return leave(game, actor, now);
    case 'kick':
      return kick(game, actor, action.playerId, now);
    case 'configure':
      return needHost(game, actor) ?? configure(game, action.changes);
    case 'start':
      return needHost(game, actor) ?? start(game, now);
    case 'pause':
      return needHost(game, actor) ?? pause(game, now);
    case 'resume':
      return needHost(game, actor) ?? resume(game, now);
    case 'skip':
      return needHost(game, actor) ?? skip(game, now);
    case 'stop':
      return needHost(game, actor) ?? void endGame(game, { kind: 'stopped' }, now);
    default:
      if (game.turn) return inTurn(game, game.turn, action, now);
      return action.type === 'chat' ? 'ignored' : { code: 'notStarted' };
  }
}

function inTurn(game: Game, turn: Turn, action: PlayerAction, now: number): Hearing {
  const { actor } = action;
  if (action.type === 'chat') return hearChat(game, turn, actor, action, now);
  if (action.type === 'guess') return guess(game, turn, actor, { ...action, messageId: null }, now);
  if (game.settings.mode !== 'solo' && !playerOf(game, actor.id)) return { code: 'notSeated' };
  if (turn.rightGuess) return { code: 'turnOver' };
  switch (action.type) {
    case 'claim':
      return claim(game, turn, actor);
    case 'ready':
      return getReady(game, turn, actor, now);
    case 'giveUp':
      return giveUp(game, turn, actor, now);
    case 'accept':
      return accept(game, turn, actor, action, now);
    case 'draw':
      return drawText(game, turn, actor.id, action.orders, now);
    case 'press':
      return pressButton(game, turn, actor.id, action.press, now);
    case 'callFoul':
      return callFoul(game, turn, actor, now);
    case 'concede':
      return concede(game, turn, actor, now);
    case 'playOn':
      return playOn(game, turn, actor, now);
    case 'choose':
      return choose(game, turn, actor, action.word, now);
    case 'takeIdea':
      return takeIdea(game, turn, actor, action.index, now);
    case 'trace':
      return traceText(game, turn, actor, action.path, now);
    case 'steer':
      return steer(game, turn, actor, action.steer, now);
    case 'sendSketch':
      return sendSketch(game, turn, actor, now);
  }
}
