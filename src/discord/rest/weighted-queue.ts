import type { Clock } from '../../base/clock.ts';

/**
 * How much each kind of change's waiting counts. When requests are scarce, a tick waits ten times as long as a stroke,
 * and so nothing starves. An event is a turn's start, a result or a right guess: these are few, and go before all else.
 * `sheet` is a stroke on the king's own sheet, and `recap` a wrong guess on the board that all can read in the chat already.
 */
const WEIGHT = { event: 1e6, stroke: 1, sheet: 1 / 4, guess: 1 / 6, tick: 1 / 10, recap: 1 / 12 } as const;
export type Urgency = keyof typeof WEIGHT;

/**
 * Everything counts as having waited this long already. So a fresh stroke gives way only to what has waited for many
 * seconds: holding it back sooner would make it late without sparing a request.
 */
const HEAD_START_MS = 5000;

export function moreUrgent(a: Urgency | null, b: Urgency): Urgency {
  return a !== null && WEIGHT[a] > WEIGHT[b] ? a : b;
}

interface Fifo<Item> {
  weight: number;
  isGlobal: boolean;
  /** Since when each has waited, oldest first. */
  waiting: Map<Item, number>;
}

/** The items that are ready to send. Each urgency has one FIFO inside the global limit, and one outside it. */
export class WeightedQueue<Item> {
  private readonly fifos = new Map<string, Fifo<Item>>();
  private readonly fifoOf = new Map<Item, Fifo<Item>>();

  constructor(private readonly clock: Clock) {}

  get size(): number {
    return this.fifoOf.size;
  }

  /** An item that is in the right FIFO already keeps its position. */
  add(item: Item, urgency: Urgency, isGlobal: boolean): void {
    const key = isGlobal ? `global ${urgency}` : urgency;
    const fifo = this.fifos.get(key) ?? { weight: WEIGHT[urgency], isGlobal, waiting: new Map() };
    if (this.fifoOf.get(item) === fifo) return;
    this.remove(item);
    this.fifos.set(key, fifo);
    this.fifoOf.set(item, fifo);
    fifo.waiting.set(item, this.clock.elapsed());
  }

  remove(item: Item): void {
    this.fifoOf.get(item)?.waiting.delete(item);
    this.fifoOf.delete(item);
  }

  first(hasGlobalRoom: boolean): Item | undefined {
    const now = this.clock.elapsed();
    let best: { item: Item; priority: number } | undefined;
    for (const { weight, isGlobal, waiting } of this.fifos.values()) {
      const [head] = waiting;
      if (!head || (isGlobal && !hasGlobalRoom)) continue;
      const priority = (now - head[1] + HEAD_START_MS) * weight;
      if (!best || priority > best.priority) best = { item: head[0], priority };
    }
    return best?.item;
  }
}
