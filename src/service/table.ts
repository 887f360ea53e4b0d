import { randomInt } from 'node:crypto';
import { Alarm } from '../base/alarm.ts';
import type { Clock } from '../base/clock.ts';
import type { Log } from '../base/log.ts';
import type { Queues } from '../base/queues.ts';
import { seededRandom } from '../base/random.ts';
import { fail, ok, type Result } from '../base/result.ts';
import type { Action, Moment } from '../game/action.ts';
import type { Game } from '../game/game.ts';
import type { Speaker } from '../game/own-language.ts';
import { type Played, play } from '../game/play.ts';
import type { Refusal } from '../game/refusal.ts';
import { alarmAt } from '../game/timing.ts';
import { loadJudge } from '../guessing/load.ts';
import { type GameStore, SeatTakenError } from '../store/games.ts';
import type { Dealer } from './dealer.ts';
import type { Policies } from './moderation/policies.ts';

export type ActionResult = Result<Played, Refusal>;

/** A connection can die without closing. Resolves once it is known whether it was up at that time. */
export type ConnectionCheck = (game: Game, time: number) => Promise<void>;

export interface TableParts {
  store: GameStore;
  dealer: Dealer;
  policies: Policies;
  clock: Clock;
  log: Log;
  /** Keyed by channel, so that a new game waits for the last action of the old one. */
  queues: Queues;
  checkConnection: ConnectionCheck;
  onCommit(table: RunningGame, before: Game | undefined): void;
}

/** Why a game's clock may have to stand still: the bot can't hear the players, or they can't see the board. */
export type Outage = 'gateway' | 'board';

const RETRY_MS = 1000;
/** A deadline passes only if the gateway was up until this shortly before its alarm. */
const CONNECTED_WITHIN_MS = 1000;

/** One game in memory: it takes one action at a time, commits it, and keeps the alarm set. */
export class RunningGame {
  /** Since when the players have been losing time through no fault of their own. */
  private stalledSince: number | null = null;
  private readonly outages = new Set<Outage>();
  private readonly alarm: Alarm;
  private isClosed = false;
  savedAt = 0;

  constructor(
    private readonly parts: TableParts,
    public game: Game,
  ) {
    this.alarm = new Alarm(parts.clock, (time) => void this.ring(time - CONNECTED_WITHIN_MS));
  }

  /** Whether it has a deadline that is running, be it only that of a pause. */
  get isTicking(): boolean {
    return this.stalledSince === null && this.game.phase !== 'over';
  }

  private get isSuspended(): boolean {
    return this.outages.size > 0;
  }

  /** During an outage, timers are off, but a right guess that came before still takes the sheet. */
  private get isAlarmOff(): boolean {
    return this.isSuspended && !this.game.turn?.rightGuess;
  }

  /** Commits a game that has just been opened. The caller holds the channel's queue. */
  async create(): Promise<ActionResult> {
    void loadJudge(this.game.settings.language);
    const outcome = await this.commit(undefined, { game: this.game }, this.moment());
    if (outcome.ok) this.setAlarm();
    return outcome;
  }

  act(action: Action): Promise<ActionResult> {
    return this.parts.queues.run(this.game.channelId, async () => {
      // Only this table waits, and only for the first move in its language or in the player's.
      await loadJudge(this.game.settings.language);
      const speaker: Speaker | undefined = 'actor' in action ? action.actor : undefined;
      if (speaker?.language) await loadJudge(speaker.language);
      if (this.isClosed) return fail({ code: 'storeAway' });
      try {
        return await this.apply(action);
      } finally {
        this.setAlarm();
      }
    });
  }

  /** Stops the game's clock until each outage is over. */
  suspend(outage: Outage, since: number): void {
    this.outages.add(outage);
    this.stalledSince ??= since;
    this.setAlarm();
  }

  resume(outage: Outage): void {
    if (!this.outages.delete(outage) || this.isSuspended) return;
    // The alarm's action gives the lost time back.
    void this.ring(0);
  }

  close(): void {
    this.isClosed = true;
    this.alarm.set(undefined);
  }

  private async apply(action: Action): Promise<ActionResult> {
    const policy = await this.parts.policies.at(this.game, this.game.settings.language).catch((error: Error) => error);
    if (policy instanceof Error) return this.stall(policy, this.parts.clock.now());
    const moment = { policy, ...this.moment() };
    const since = this.stalledSince;
    const caughtUp = since === null ? ok({ game: this.game }) : play(this.game, { type: 'outage', since }, moment);
    const played = play(caughtUp.ok ? caughtUp.value.game : this.game, action, moment);
    if (!played.ok) return played;
    const outcome = played.value.game === this.game ? played : await this.commit(this.game, played.value, moment);
    if (outcome.ok && since !== null) this.stalledSince = this.isSuspended ? moment.now : null;
    return outcome;
  }

  private async commit(before: Game | undefined, after: Played, moment: Moment): Promise<ActionResult> {
    const { store, dealer } = this.parts;
    let { game } = after;
    try {
      if (game.phase === 'dealing') {
        const [motifs, record] = [await dealer.deal(game, moment.random), await store.recordToBeat(game)];
        const dealt = play(game, { type: 'deal', motifs, record }, moment);
        if (!dealt.ok) return dealt;
        game = dealt.value.game;
      }
      await store.save(before, game, moment.now);
    } catch (error) {
      if (error instanceof SeatTakenError) return fail({ code: 'seatedElsewhere' });
      return this.stall(error as Error, moment.now);
    }
    this.game = game;
    this.savedAt = moment.now;
    this.parts.onCommit(this, before);
    return ok({ ...after, game });
  }

  private stall({ message }: Error, now: number): ActionResult {
    // The message alone: a database's error may quote the row, and with it the motif.
    if (this.stalledSince === null) this.parts.log.error({ game: this.game.id }, `Could not save: ${message}`);
    this.stalledSince ??= now;
    return fail({ code: 'storeAway' });
  }

  private setAlarm(): void {
    const due = this.isAlarmOff || this.isClosed ? undefined : alarmAt(this.game);
    this.alarm.set(due === undefined || this.stalledSince === null ? due : this.parts.clock.now() + RETRY_MS);
  }

  private async ring(ifConnectedAt: number): Promise<void> {
    try {
      await this.parts.checkConnection(this.game, ifConnectedAt);
      if (!this.isAlarmOff) await this.act({ type: 'alarm' });
    } catch (error) {
      this.parts.log.error({ err: error, game: this.game.id }, 'A deadline could not be handled');
      // Trying again at once would spin.
      this.stalledSince ??= this.parts.clock.now();
      this.setAlarm();
    }
  }

  private moment(): Moment {
    return { now: this.parts.clock.now(), random: seededRandom(randomInt(2 ** 32)) };
  }
}
