// The one way to change a game. The handlers edit a copy, which a refusal throws away.

import { fail, ok, type Result } from '../base/result.ts';
import type { Action, Moment, PlayerAction, SystemAction } from './action.ts';
import { ringAlarm } from './alarm.ts';
import { draftOf } from './draft.ts';
import { forget } from './forget.ts';
import { type Game, playerOf } from './game.ts';
import { needHost } from './guards.ts';
import { SHARED_HANDLERS } from './handlers.ts';
import type { GuessVerdict, RuleContext, Ruling } from './hooks.ts';
import { creditPause } from './hosting.ts';
import { rulesOf } from './modes/index.ts';
import { isTableMove } from './moves.ts';
import { NO_LIMITS, quotesRudeWord } from './policy.ts';
import { isRepeat, withReceipt } from './receipts.ts';
import type { Refusal } from './refusal.ts';
import { alarmAt, clampToPresent, LOBBY_MS, postpone } from './timing.ts';
import { awardSheet, endGame, endTurn, takeDeal } from './turn.ts';

export interface Played {
  /** The very same object if the action is none of the game's business. */
  game: Game;
  /** Only if the action was a guess. */
  verdict?: GuessVerdict;
}

export function play(before: Game, action: Action, moment: Moment): Result<Played, Refusal> {
  if (before.phase === 'over') return action.type === 'chat' ? ok({ game: before }) : fail({ code: 'noGame' });
  const receipt = 'actor' in action ? action.receipt : undefined;
  if (receipt && isRepeat(before.receipts, receipt)) return ok({ game: before });
  const game = draftOf(before);
  const context = { game, mode: rulesOf(game), now: moment.now, policy: moment.policy ?? NO_LIMITS };
  const ruling = 'actor' in action ? byPlayer(context, action) : bySystem(context, action, moment);
  if (ruling === 'ignored') return ok({ game: before });
  if (typeof ruling === 'object') {
    if (!quotesRudeWord(ruling, context.policy)) return fail(ruling);
    // The channel's chat can't be answered in private.
    return action.type === 'chat' && !action.message?.isDm ? ok({ game: before }) : fail({ code: 'rudeWord' });
  }
  if (receipt) game.receipts = withReceipt(game.receipts, receipt);
  if (game.phase === 'lobby' && 'actor' in action) game.deadline = moment.now + LOBBY_MS;
  return ok({ game, verdict: ruling === 'done' ? undefined : ruling });
}

function bySystem(context: RuleContext, action: SystemAction, { now, random }: Moment): 'ignored' | undefined {
  const { game } = context;
  switch (action.type) {
    case 'deal':
      if (game.phase !== 'dealing' || !game.turn) return 'ignored';
      game.record = action.record ?? null;
      return void takeDeal({ ...context, turn: game.turn }, action.motifs, random);
    case 'alarm':
      return now < (alarmAt(game) ?? Number.POSITIVE_INFINITY) ? 'ignored' : void ringAlarm(context);
    case 'outage':
      // It lies ahead if the game was stored on a clock that was fast. The deadlines then move back.
      if (action.since === now) return 'ignored';
      if (action.since > now) clampToPresent(game, now);
      if (game.pausedAt === null) postpone(game, now - action.since);
      else creditPause(game, game.pausedAt + now - Math.max(action.since, game.pausedAt));
      return;
    case 'forget':
      return forget(game, action.playerId, now, context.policy);
    case 'barred':
      return dethrone(context, action.playerId);
    case 'channelLost':
      return endGame(context, { kind: 'channelLost' });
  }
}

function dethrone(context: RuleContext, playerId: string): undefined {
  const { game, mode } = context;
  if (game.turn?.kingId === playerId) {
    if (game.turn.rightGuess) awardSheet(context, game.turn.rightGuess.guess);
    else endTurn(context, 'skipped');
  }
  if (game.phase !== 'over') mode.onBarred?.(context, playerId);
}

function byPlayer(context: RuleContext, action: PlayerAction): Ruling {
  const { game, mode } = context;
  const { actor, type } = action;
  if (action.turn !== undefined && action.turn !== (game.turn?.number ?? 0)) return { code: 'stale' };

  // A sheet that is as good as taken must not be lost to what follows.
  if (['leave', 'kick', 'stop'].includes(type) && game.turn?.rightGuess) {
    awardSheet(context, game.turn.rightGuess.guess);
    if (game.phase === 'over') return type === 'leave' ? undefined : needHost(context, actor);
  }

  const { turn } = game;
  if (!isTableMove(type)) {
    if (!turn) return type === 'chat' ? 'ignored' : { code: 'notStarted' };
    // A guess has checks of its own: it may come from anyone, and be earlier than the right one.
    const isGuess = type === 'chat' || type === 'guess';
    if (!isGuess && !mode.isOpenToAll && !playerOf(game, actor.id)) return { code: 'notSeated' };
    if (!isGuess && turn.rightGuess) return { code: 'turnOver' };
  }
  const handler = mode.moves?.[type] ?? mode.styleOf(game).moves?.[type] ?? SHARED_HANDLERS[type];
  // The compiler can't see that the handler and the action are of one type, or that a turn's move has its turn.
  return (handler as (context: object, action: PlayerAction) => Ruling)({ turn, ...context }, action);
}
