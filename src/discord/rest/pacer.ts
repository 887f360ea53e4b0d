// The one place that decides which request goes to Discord next. It queues sources, never requests:
// a source builds its request at the moment of sending, so the states in between are dropped.
import { RateLimitError } from 'discord.js';
import type { Clock } from '../../base/clock.ts';
import type { Log } from '../../base/log.ts';
import { failureOf } from './failure.ts';
import { LONG_WAIT_MS, type Need, type RateLimits, type Route } from './rate-limits.ts';
import { type Urgency, WeightedQueue } from './weighted-queue.ts';

export type { Urgency };

const NEED: Record<Urgency, Need> = {
  event: 'now',
  stroke: 'soon',
  sheet: 'soon',
  guess: 'whenever',
  tick: 'spare',
  recap: 'whenever',
};

/** At most one request. */
export interface Step {
  urgency: Urgency;
  route: Route;
  /** On the scale of `Clock.elapsed()`. */
  notBefore?: number;
  /** Resolves to `'unneeded'` if it sent nothing. A step that throws is planned afresh after a while. */
  run(): Promise<unknown>;
}

/** Something that Discord should be brought in line with, one request at a time. */
export interface RequestSource {
  nextStep(): Step | undefined;
  /** Told after each planning how long the rate limits hold its step back. */
  onPlanned?(waitMs: number): void;
}

interface PacerEntry {
  source: RequestSource;
  step: Step;
  cancelWait?: () => void;
  failures: number;
  retryAt: number;
  isRunning: boolean;
}

const MAX_IN_FLIGHT = 500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

export class Pacer {
  private readonly entries = new Map<RequestSource, PacerEntry>();
  private readonly ready: WeightedQueue<PacerEntry>;
  private readonly inFlight = new Set<Promise<void>>();
  private nextDispatch: NodeJS.Immediate | undefined;
  private cancelGlobalWait: (() => void) | undefined;
  /** The end of the last long wait that was logged. */
  private loggedUntil = 0;
  private state: 'waiting' | 'running' | 'stopped' = 'waiting';

  constructor(
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.ready = new WeightedQueue(clock);
  }

  /** How many sources have something to send. */
  get depth(): number {
    return this.entries.size;
  }

  start(): void {
    this.state = 'running';
    this.dispatchSoon();
  }

  /** Sends nothing more, and waits for what is on its way. */
  async stop(): Promise<void> {
    this.state = 'stopped';
    clearImmediate(this.nextDispatch);
    this.cancelGlobalWait?.();
    for (const { cancelWait } of this.entries.values()) cancelWait?.();
    await Promise.all(this.inFlight);
  }

  /** Tells the pacer that the source's next step may have changed. */
  wake(source: RequestSource): void {
    const known = this.entries.get(source);
    if (known?.isRunning || this.state === 'stopped') return;
    known?.cancelWait?.();
    const step = source.nextStep();
    source.onPlanned?.(step ? this.rateLimits.waitMs(step.route) : 0);
    if (!step) {
      if (known) this.ready.remove(known);
      this.entries.delete(source);
      return;
    }

    const entry = known ?? { source, step, failures: 0, retryAt: 0, isRunning: false };
    entry.step = step;
    this.entries.set(source, entry);
    const waitMs = Math.max(entry.retryAt, this.readyAt(step)) - this.clock.elapsed();
    if (waitMs > 0) {
      this.ready.remove(entry);
      entry.cancelWait = this.clock.after(Math.ceil(waitMs), () => this.wake(source));
    } else {
      this.ready.add(entry, step.urgency, step.route.isGlobal);
      this.dispatchSoon();
    }
  }

  /** For a source with a choice: the step that may go first, and of those that may go now, the first listed. */
  soonest(...steps: (Step | undefined)[]): Step | undefined {
    const now = this.clock.elapsed();
    const wait = (step: Step): number => Math.max(0, this.readyAt(step) - now);
    return steps.filter((step) => step !== undefined).sort((a, b) => wait(a) - wait(b))[0];
  }

  private readyAt({ notBefore = 0, route, urgency }: Step): number {
    return Math.max(notBefore, this.rateLimits.readyAt(route, NEED[urgency]));
  }

  // One start for each turn of the event loop. A turn first serves all the interactions and guesses that have come in,
  // so a busy process sheds edits, the least urgent first, and never its answers.
  private dispatchSoon(): void {
    if (this.state === 'running') this.nextDispatch ??= setImmediate(() => this.dispatch());
  }

  private dispatch(): void {
    this.nextDispatch = undefined;
    this.cancelGlobalWait?.();
    if (this.ready.size === 0 || this.inFlight.size >= MAX_IN_FLIGHT) return;
    const now = this.clock.elapsed();
    const globalReadyAt = this.rateLimits.globalReadyAt(now);
    const entry = this.ready.first(globalReadyAt <= now);
    if (!entry) {
      this.cancelGlobalWait = this.clock.after(Math.ceil(globalReadyAt - now), () => this.dispatchSoon());
      return;
    }
    // Another source may have used up the bucket meanwhile.
    if (this.readyAt(entry.step) > now) this.wake(entry.source);
    else {
      const running = this.run(entry).finally(() => this.inFlight.delete(running));
      this.inFlight.add(running);
    }
    this.dispatchSoon();
  }

  private async run(entry: PacerEntry): Promise<void> {
    const { source, step } = entry;
    this.ready.remove(entry);
    entry.isRunning = true;
    const release = this.rateLimits.take(step.route);
    let wasSent = true;
    try {
      wasSent = (await step.run()) !== 'unneeded';
      this.entries.delete(source);
    } catch (error) {
      // After a 429, `RateLimits` sets the wait.
      if (failureOf(error) !== 'rateLimited') this.backOff(entry, error as Error);
      else if (error instanceof RateLimitError && error.retryAfter > LONG_WAIT_MS) this.onLongWait(error);
    }
    entry.isRunning = false;
    release(wasSent);
    this.wake(source);
    this.dispatchSoon();
  }

  private onLongWait({ retryAfter, global: isGlobal }: RateLimitError): void {
    if (isGlobal) for (const source of [...this.entries.keys()]) this.wake(source);
    const until = this.clock.elapsed() + retryAfter;
    // A ban is met by every table, and is worth one line.
    if (Math.abs(until - this.loggedUntil) < LONG_WAIT_MS) return;
    this.loggedUntil = until;
    const [seconds, end] = [Math.round(retryAfter / 1000), new Date(this.clock.now() + retryAfter).toISOString()];
    this.log.warn(
      `Discord answered 429, and holds back ${isGlobal ? 'all' : 'some'} requests for ${seconds} s, until ${end}. ` +
        'Games whose boards must wait stand still, and go on by themselves.',
    );
  }

  private backOff(entry: PacerEntry, { message }: Error): void {
    if (entry.failures === 0 && this.state === 'running')
      this.log.warn(`A request to Discord failed, and will be tried again: ${message}`);
    entry.retryAt = this.clock.elapsed() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** entry.failures++);
  }
}
