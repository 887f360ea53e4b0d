// Stops a game's sand while its board can't be shown, and tells the player who acted last why.
import { Alarm } from '../../base/alarm.ts';
import { PAUSE_MS } from '../../game/timing.ts';
import { lines } from '../../views/markup.ts';
import { type Obstacle, obstacleText, warning } from '../../views/refusal.ts';
import { sayIn } from '../../views/words.ts';
import { failureOf, unlessRateLimited } from '../rest/failure.ts';
import { LONG_WAIT_MS } from '../rest/rate-limits.ts';
import { routeTo, type Token } from '../rest/rest-client.ts';
import type { BestEffortRequests } from './best-effort-requests.ts';
import type { ChannelAccess } from './channel-access.ts';
import type { GameContext } from './game-context.ts';

export class BoardOutage {
  /** Set while the sand is stopped. */
  private cancelGivingUp: (() => void) | undefined;
  private readonly timeOutEnd: Alarm;
  private isRateLimited = false;
  /** Since when the channel's messages have got no answer. */
  private failingSince: number | undefined;
  private toldThrough: Token | undefined;
  private hasToldOfConnect = false;

  constructor(
    private readonly context: GameContext<'clock' | 'tables' | 'restClient' | 'obstacles'>,
    private readonly access: ChannelAccess,
    private readonly requests: BestEffortRequests,
    private readonly listener: { onTimeOutOver(): void; onGivenUp(): void },
  ) {
    this.timeOutEnd = new Alarm(context.deps.clock, () => listener.onTimeOutOver());
  }

  get isOn(): boolean {
    return this.cancelGivingUp !== undefined;
  }

  noteAnswered(): void {
    this.failingSince = undefined;
  }

  noteFailure(error: unknown): void {
    if (failureOf(error) === 'unanswered') this.failingSince ??= this.context.deps.clock.elapsed();
  }

  /** `waitMs` is how long the rate limits hold the channel's next request back. */
  update(waitMs: number): void {
    const { game, deps } = this.context;
    const { clock } = deps;
    if (game.ending) {
      this.stop();
      return;
    }
    const { obstacle } = this.access;
    this.isRateLimited = waitMs > (this.isRateLimited ? 0 : LONG_WAIT_MS);
    const isFailing = this.failingSince !== undefined && clock.elapsed() - this.failingSince > LONG_WAIT_MS;
    // A lobby has no sand, and expires as ever.
    this.setOn(game.turn !== null && (obstacle !== undefined || this.isRateLimited || isFailing));

    // No event tells that a time-out has run out.
    this.timeOutEnd.set(obstacle?.code === 'timedOut' ? obstacle.until : undefined);

    if (obstacle) this.tell(obstacle, this.isOn);
    else if (this.isRateLimited) this.tell({ code: 'rateLimited', until: clock.now() + waitMs }, false);
    else if (!this.hasToldOfConnect && deps.obstacles.cannotConnect(game.channelId))
      this.hasToldOfConnect = this.tell({ code: 'cannotConnect' }, false);
  }

  stop(): void {
    this.cancelGivingUp?.();
    this.timeOutEnd.set(undefined);
  }

  private setOn(isOn: boolean): void {
    if (isOn === this.isOn) return;
    const { game, deps } = this.context;
    this.cancelGivingUp?.();
    // No game waits for ever.
    this.cancelGivingUp = isOn ? deps.clock.at(deps.clock.now() + PAUSE_MS, this.listener.onGivenUp) : undefined;
    deps.tables.setShown(game.id, !isOn);
  }

  /** An interaction's token works where the channel doesn't. False if there is none that hasn't been told. */
  private tell(obstacle: Obstacle, mentionsSand: boolean): boolean {
    const { game, deps } = this.context;
    const { token } = this.access;
    if (!token || token === this.toldThrough || token.expiresAt <= deps.clock.now()) return false;
    this.toldThrough = token;
    const say = sayIn(game.settings.language);
    const content = warning(lines(obstacleText(say, obstacle), mentionsSand && say('obstacles.sandStopped')));
    const run = (): Promise<unknown> => deps.restClient.postPrivately(token, { content }).catch(unlessRateLimited);
    this.requests.add('obstacle', { urgency: 'event', route: routeTo({ token }, 'post'), run });
    return true;
  }
}
