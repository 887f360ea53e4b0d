import type { Clock } from './clock.ts';

/** A timer that is set again after each move, mostly to the time that it has already. That costs nothing. */
export class Alarm {
  private pending: { time: number; cancel(): void } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly ring: (time: number) => void,
  ) {}

  /** Without a time it is off. */
  set(time: number | undefined): void {
    if (time === this.pending?.time) return;
    this.pending?.cancel();
    this.pending = undefined;
    if (time === undefined) return;
    const cancel = this.clock.at(time, () => {
      this.pending = undefined;
      this.ring(time);
    });
    this.pending = { time, cancel };
  }
}
