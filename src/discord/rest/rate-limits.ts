// What Discord's rate limits leave us. The sizes of the buckets are learnt from its headers.

import type { Clock } from '../../base/clock.ts';
import type { ReplyHead } from './application.ts';

/** Where a request goes. Requests with an interaction's token don't count towards the global limit. */
export interface Route {
  bucket: string;
  isGlobal: boolean;
  /** A second limit, which no header announces. A 429 is put down to it. */
  hiddenBucket?: string;
}

/**
 * Whether a request may use up its bucket, should spread out the last of it, or must leave that to others.
 * One that only takes what is `spare` leaves one more, so that the stroke after it needn't wait.
 */
export type Need = 'now' | 'soon' | 'whenever' | 'spare';

interface Bucket {
  remaining: number;
  resetsAt: number;
  usedAt: number;
}

const SECOND = 1000;
/** Everyday buckets refill well within this. A longer wait is logged, and stops the sand. */
export const LONG_WAIT_MS = 10 * SECOND;
/** Allows for the difference between Discord's count of a window and ours. */
const MARGIN_MS = 60;
/** The last few requests of a window are spread out, and kept from what can wait. */
const RESERVE = 2;
const SWEEP_MS = 10 * SECOND;

export class RateLimits {
  private readonly buckets = new Map<string, Bucket>();
  /** For each bucket, the requests that its last headers can't have counted yet. */
  private readonly inFlight = new Map<string, number>();
  /** When each of the requests that count against the current second stops counting. */
  private slots: { freeAt: number }[] = [];
  private globalPauseUntil = 0;
  private sweptAt = 0;

  constructor(
    private readonly perSecond: number,
    private readonly clock: Clock,
  ) {}

  /** When the route's own bucket has room. */
  readyAt({ bucket, hiddenBucket }: Route, need: Need): number {
    return Math.max(this.roomAt(bucket, need), hiddenBucket ? this.roomAt(hiddenBucket, need) : 0);
  }

  /** How long Discord would refuse even the most urgent request on that route. */
  waitMs(route: Route): number {
    const until = Math.max(this.readyAt(route, 'now'), route.isGlobal ? this.globalPauseUntil : 0);
    return Math.max(0, until - this.clock.elapsed());
  }

  private roomAt(key: string, need: Need): number {
    const bucket = this.buckets.get(key);
    if (!bucket) return 0;
    const remaining = bucket.remaining - (this.inFlight.get(key) ?? 0);
    if (remaining > (need === 'spare' ? RESERVE + 1 : RESERVE)) return 0;
    if (remaining <= 0 || need === 'whenever' || need === 'spare') return bucket.resetsAt;
    return need === 'now' ? 0 : bucket.usedAt + (bucket.resetsAt - bucket.usedAt) / (remaining + 1);
  }

  /** When the global limit has room. */
  globalReadyAt(now: number): number {
    this.slots = this.slots.filter(({ freeAt }) => freeAt > now);
    const freeAt = this.slots.length < this.perSecond ? 0 : Math.min(...this.slots.map((slot) => slot.freeAt));
    return Math.max(freeAt, this.globalPauseUntil);
  }

  /**
   * Counts a request from now until a second after its answer, since Discord may have counted it at any moment between.
   * Call the result once it is answered, or with `false` if it wasn't needed after all.
   */
  take({ bucket, isGlobal }: Route): (wasSent: boolean) => void {
    const slot = { freeAt: this.clock.elapsed() + 2 * SECOND };
    if (isGlobal) this.slots.push(slot);
    this.inFlight.set(bucket, (this.inFlight.get(bucket) ?? 0) + 1);
    return (wasSent) => {
      slot.freeAt = wasSent ? this.clock.elapsed() + SECOND : 0;
      const others = (this.inFlight.get(bucket) ?? 1) - 1;
      if (others > 0) this.inFlight.set(bucket, others);
      else this.inFlight.delete(bucket);
    };
  }

  learn(route: Route, reply: ReplyHead): void {
    const remaining = reply.header('x-ratelimit-remaining');
    if (remaining !== null)
      this.record(route.bucket, Number(remaining), Number(reply.header('x-ratelimit-reset-after')) * SECOND);
  }

  exhausted(route: Route, forMs: number, isGlobalLimit: boolean): void {
    if (isGlobalLimit) this.globalPauseUntil = this.clock.elapsed() + forMs;
    this.record(route.hiddenBucket ?? route.bucket, 0, forMs);
  }

  private record(bucket: string, remaining: number, resetsInMs: number): void {
    const now = this.clock.elapsed();
    this.buckets.set(bucket, { remaining, resetsAt: now + resetsInMs + MARGIN_MS, usedAt: now });
    if (now - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = now;
    for (const [key, { resetsAt }] of this.buckets) if (resetsAt < now) this.buckets.delete(key);
  }
}
