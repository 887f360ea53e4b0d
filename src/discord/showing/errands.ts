import { RateLimitError } from 'discord.js';
import { refusalCode } from '../pacing/courier.ts';
import type { Lane, Pacer, Step } from '../pacing/pacer.ts';

const ATTEMPTS = 5;

/** A table's one-off requests, such as a reaction or a hint. The game doesn't depend on them. */
export class Errands implements Lane {
  private readonly waiting = new Map<string, { step: Step; attempts: number }>();

  constructor(private readonly pacer: Pacer) {}

  /** An errand takes the place of a waiting one with the same key. */
  add(key: string, step: Step): void {
    this.waiting.set(key, { step, attempts: 0 });
    this.pacer.wake(this);
  }

  nextStep(): Step | undefined {
    const all = [...this.waiting];
    const [key, errand] = all.find(([, { step }]) => step.urgency === 'event') ?? all[0] ?? [];
    if (!key || !errand) return undefined;
    const run = async (): Promise<void> => {
      try {
        await errand.step.run();
      } catch (error) {
        if (error instanceof RateLimitError || (refusalCode(error) === undefined && ++errand.attempts < ATTEMPTS))
          throw error;
      }
      if (this.waiting.get(key) === errand) this.waiting.delete(key);
    };
    return { ...errand.step, run };
  }
}
