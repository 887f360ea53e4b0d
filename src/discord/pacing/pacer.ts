// The one place that decides which request goes to Discord next. It queues lanes, never requests:
// a lane builds its request at the moment of sending, so the states in between are dropped.
import { RateLimitError } from 'discord.js';
import type { Log } from '../../base/log.ts';
import type { Budget, Route } from './budget.ts';

/**
 * How long each kind of change yields to more urgent ones. Waiting counts, so nothing starves.
 * An event is a turn's start, a result or a right guess.
 */
const LEEWAY_MS = { event: 0, stroke: 3000, guess: 10_000, tick: 20_000 } as const;
export type Urgency = keyof typeof LEEWAY_MS;

const NEED = { event: 'now', stroke: 'soon', guess: 'whenever', tick: 'whenever' } as const;

export function moreUrgent(a: Urgency | null, b: Urgency): Urgency {
  return a !== null && LEEWAY_MS[a] < LEEWAY_MS[b] ? a : b;
}

/** At most one request. */
export interface Step {
  urgency: Urgency;
  route: Route;
  /** On the scale of `performance.now()`. */
  notBefore?: number;
  /** Resolves to `'unneeded'` if it sent nothing. A step that throws is planned afresh after a while. */
  run(): Promise<unknown>;
}

/** Something that Discord should be brought in line with, one request at a time. */
export interface Lane {
  nextStep(): Step | undefined;
}

interface Place {
  step: Step;
  /** When its oldest unshown change of this urgency is due. */
  dueAt: number;
  timer?: NodeJS.Timeout;
  failures: number;
  retryAt: number;
  isRunning: boolean;
}

const MAX_IN_FLIGHT = 200;
/** Starting only a few for each turn of the event loop lets interactions in between. */
const STARTS_PER_TURN = 4;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

export class Pacer {
  private readonly places = new Map<Lane, Place>();
  private readonly ready = new Set<Lane>();
  private readonly inFlight = new Set<Promise<void>>();
  private cancelDispatch: (() => void) | undefined;
  private state: 'waiting' | 'running' | 'stopped' = 'waiting';

  constructor(
    private readonly budget: Budget,
    private readonly log: Log,
  ) {}

  /** How many lanes have something to send. */
  get depth(): number {
    return this.places.size;
  }

  start(): void {
    this.state = 'running';
    this.dispatchSoon();
  }

  /** Sends nothing more, and waits for what is on its way. */
  async stop(): Promise<void> {
    this.state = 'stopped';
    this.cancelDispatch?.();
    for (const { timer } of this.places.values()) clearTimeout(timer);
    await Promise.all(this.inFlight);
  }

  /** Tells the pacer that the lane's next step may have changed. */
  wake(lane: Lane): void {
    const known = this.places.get(lane);
    if (known?.isRunning || this.state === 'stopped') return;
    clearTimeout(known?.timer);
    this.ready.delete(lane);
    const step = lane.nextStep();
    if (!step) return void this.places.delete(lane);

    const now = performance.now();
    const place: Place = {
      failures: 0,
      retryAt: 0,
      isRunning: false,
      ...known,
      step,
      dueAt: now + LEEWAY_MS[step.urgency],
    };
    if (known) place.dueAt = Math.min(place.dueAt, known.dueAt);
    this.places.set(lane, place);
    const readyAt = Math.max(place.retryAt, step.notBefore ?? 0, this.budget.readyAt(step.route, NEED[step.urgency]));
    if (readyAt > now) place.timer = setTimeout(() => this.wake(lane), Math.ceil(readyAt - now));
    else {
      this.ready.add(lane);
      this.dispatchSoon();
    }
  }

  private dispatchSoon(): void {
    if (this.state !== 'running') return;
    this.cancelDispatch?.();
    const immediate = setImmediate(() => this.dispatch());
    this.cancelDispatch = () => clearImmediate(immediate);
  }

  private dispatch(): void {
    for (let started = 0; started < STARTS_PER_TURN; started++) {
      if (this.ready.size === 0 || this.inFlight.size >= MAX_IN_FLIGHT) return;
      const now = performance.now();
      const globalReadyAt = this.budget.globalReadyAt(now);
      const next = this.mostDue(globalReadyAt <= now);
      if (!next) {
        const timer = setTimeout(() => this.dispatch(), Math.ceil(globalReadyAt - now));
        this.cancelDispatch = () => clearTimeout(timer);
        return;
      }
      const running = this.run(...next).finally(() => this.inFlight.delete(running));
      this.inFlight.add(running);
    }
    this.dispatchSoon();
  }

  private mostDue(hasGlobalRoom: boolean): [Lane, Place] | undefined {
    let best: [Lane, Place] | undefined;
    for (const lane of this.ready) {
      const place = this.places.get(lane);
      if (!place || (place.step.route.isGlobal && !hasGlobalRoom)) continue;
      if (!best || place.dueAt < best[1].dueAt) best = [lane, place];
    }
    return best;
  }

  private async run(lane: Lane, place: Place): Promise<void> {
    const { step } = place;
    this.ready.delete(lane);
    place.isRunning = true;
    const releaseSlot = step.route.isGlobal ? this.budget.takeGlobalSlot() : undefined;
    let wasSent = true;
    try {
      wasSent = (await step.run()) !== 'unneeded';
      this.places.delete(lane);
    } catch (error) {
      if (error instanceof RateLimitError) this.budget.exhausted(step.route, error.retryAfter, error.global);
      else {
        if (place.failures === 0)
          this.log.warn(`A request to Discord failed, and will be tried again: ${(error as Error).message}`);
        place.retryAt = performance.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** place.failures++);
      }
    }
    place.isRunning = false;
    releaseSlot?.(wasSent);
    this.wake(lane);
    this.dispatchSoon();
  }
}
