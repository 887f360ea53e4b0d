// Players' moves carry Discord's timestamps, and their apps count down by its time, so the games must go by it too.
import type { Clock, HostClock } from '../base/clock.ts';
import type { Log } from '../base/log.ts';

/** A `Date` header counts whole seconds, and a server may go on using one a little longer. */
const DATE_STEP_MS = 1250;
/** For this long, an event's timestamp outweighs a `Date` header that says it is earlier. */
const EVENT_TRUSTED_MS = 60_000;
/** A smaller difference is within what a `Date` header and a slow reply can explain. */
export const NOTABLE_SKEW_MS = 3000;

export const SYNCHRONISE = 'Turn on time synchronisation, for instance with timedatectl set-ntp true.';

/** Such as "45 s ahead of Discord's". */
export function describeSkew(aheadMs: number): string {
  const seconds = Math.round(Math.abs(aheadMs) / 1000);
  const gap = seconds < 7200 ? `${seconds} s` : `${Math.round(seconds / 3600)} h`;
  return `${gap} ${aheadMs > 0 ? 'ahead of' : 'behind'} Discord's`;
}

interface Timer {
  time: number;
  callback(): void;
  cancel?(): void;
}

/**
 * The host's steady time plus an offset, which changes only when Discord proves it wrong. It then takes the earliest time
 * that is possible: a clock that is a little behind cuts nobody's guess off, and the next event brings it closer.
 */
export class DiscordClock implements Clock {
  private offset = 0;
  /** The least offset that recent events allow. */
  private floor = { offset: Number.NEGATIVE_INFINITY, until: 0 };
  private hasWarned = false;
  private readonly timers = new Set<Timer>();
  private readonly jumpListeners: ((from: number) => void)[] = [];

  constructor(
    private readonly host: HostClock,
    private readonly log: Log,
  ) {}

  now(): number {
    return this.host.now() + this.offset;
  }

  at(time: number, callback: () => void): () => void {
    const timer: Timer = { time, callback };
    this.timers.add(timer);
    this.arm(timer);
    return () => {
      this.timers.delete(timer);
      timer.cancel?.();
    };
  }

  elapsed(): number {
    return this.host.elapsed();
  }

  after(milliseconds: number, callback: () => void): () => void {
    return this.host.after(milliseconds, callback);
  }

  /** Tells of each large correction, as after the machine has slept, with the time that it was just before. */
  onJump(listener: (from: number) => void): void {
    this.jumpListeners.push(listener);
  }

  /** Call it as a request leaves, and its result with the reply's `Date` header. */
  timeRequest(): (date: string | null) => void {
    const sentAt = this.host.now();
    return (date) => {
      const time = Date.parse(date ?? '');
      if (Number.isNaN(time)) return;
      const now = this.host.now();
      const [least, most] = [time - now, time + DATE_STEP_MS - sentAt];
      if (this.offset < least) this.correct(least);
      else if (this.offset > most) this.correct(now < this.floor.until ? Math.max(least, this.floor.offset) : least);
      this.warnOfSkew();
    };
  }

  /** An event may be late or replayed, so it proves only that its time has come. */
  learnFromEvent(time: number): void {
    if (Number.isNaN(time)) return;
    const now = this.host.now();
    const least = time - now;
    if (least >= this.floor.offset || now >= this.floor.until) {
      this.floor = { offset: least, until: now + EVENT_TRUSTED_MS };
    }
    if (this.offset < least) this.correct(least);
  }

  private correct(offset: number): void {
    const [from, change] = [this.now(), offset - this.offset];
    if (change === 0) return;
    this.offset = offset;
    for (const timer of this.timers) this.arm(timer);
    if (Math.abs(change) > NOTABLE_SKEW_MS) for (const listener of this.jumpListeners) listener(from);
  }

  private arm(timer: Timer): void {
    timer.cancel?.();
    timer.cancel = this.host.at(timer.time - this.offset, () => {
      this.timers.delete(timer);
      timer.callback();
    });
  }

  private warnOfSkew(): void {
    const aheadMs = this.host.wallTime() - this.now();
    if (this.hasWarned || Math.abs(aheadMs) <= NOTABLE_SKEW_MS) return;
    this.hasWarned = true;
    this.log.warn(`This machine's clock is ${describeSkew(aheadMs)}. The games go by Discord's time. ${SYNCHRONISE}`);
  }
}
