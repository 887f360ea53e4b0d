import type { Exchange } from './traffic.ts';

export interface FaultRule {
  /** An HTTP status to answer with, `hang` to answer late or never, or `reset` to cut the connection. */
  fault: number | 'hang' | 'reset';
  /** Whether it strikes before the request takes effect (the default), or after. */
  when?: 'before' | 'after';
  method?: string;
  /** A part of the path, or a pattern for it. */
  path?: string | RegExp;
  match?: (request: Exchange) => boolean;
  /** How many requests it strikes: 1 unless set. */
  times?: number;
  /** Discord's error code, with a status of 4xx. */
  code?: number;
  /** With 429. */
  retryAfterMs?: number;
  global?: boolean;
  /** With `hang`: the request then goes on, unless the bot has given up. Without it, until the fault is lifted. */
  hangMs?: number;
}

export class Fault {
  hits = 0;
  #lifted = false;
  readonly #hanging = new Set<() => void>();

  constructor(readonly rule: FaultRule) {}

  get spent(): boolean {
    return (this.#lifted || this.hits >= (this.rule.times ?? 1)) && this.#hanging.size === 0;
  }

  /** Ends the fault, and lets the requests that hang go on. */
  lift(): void {
    this.#lifted = true;
    for (const release of this.#hanging) release();
  }

  strikes(request: Exchange): boolean {
    const { method, path = '', match, times = 1 } = this.rule;
    if (this.#lifted || this.hits >= times || (method && method !== request.method)) return false;
    if (!(typeof path === 'string' ? request.path.includes(path) : path.test(request.path))) return false;
    if (match && !match(request)) return false;
    this.hits++;
    return true;
  }

  hang(onGiveUp: (release: () => void) => void): Promise<void> {
    return new Promise((resolve) => {
      const { hangMs } = this.rule;
      const release = (): void => {
        clearTimeout(timer);
        this.#hanging.delete(release);
        resolve();
      };
      const timer = hangMs === undefined ? undefined : setTimeout(release, hangMs);
      this.#hanging.add(release);
      onGiveUp(release);
    });
  }
}
