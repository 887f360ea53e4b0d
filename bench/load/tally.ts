import type { Message } from '../../src/playground/stand-in/stand-in.ts';
import { Timings } from '../live/table.ts';

/** What all the tables have seen. Waits count only if they began while `isMeasuring`. */
export class Tally {
  isMeasuring = false;
  isOver = false;
  /** From a stroke, a crown's move or a trace until the channel's board shows it. */
  readonly boardMs: number[] = [];
  /** The traces among those. */
  readonly traceMs: number[] = [];
  /** The same until the king's sheet shows it. */
  readonly sheetMs: number[] = [];
  /** From a right guess to the next turn's board, and from Ready to the crowns. */
  readonly eventMs: number[] = [];
  readonly live = new Timings();
  presses = 0;
  missed = 0;
  /** Moves that the bot answered with a warning, such as a stroke by someone who no longer has the pen. */
  refused = 0;
  /** Tables that waited so long that their game moved on without them, or that stood still. */
  stranded = 0;
  guessesChecked = 0;
  guessesMisjudged = 0;
}

export type Shows = (message: Message) => unknown;

interface Wait {
  /** Undefined for one that isn't measured. */
  since: number | undefined;
  shows: Shows;
  lists: number[][];
}

/** The moves that one message has yet to show, oldest first. */
export class Waits {
  private pending: Wait[] = [];

  constructor(private readonly tally: Tally) {}

  /** Its time will be added to each of the lists. Returns the function that calls it off. */
  expect(shows: Shows, ...lists: number[][]): () => void {
    const wait = { since: this.tally.isMeasuring ? performance.now() : undefined, shows, lists };
    this.pending.push(wait);
    return () => {
      this.pending = this.pending.filter((other) => other !== wait);
    };
  }

  /** A message that shows a move also shows those before it. If it could be either of two, it counts as the older. */
  saw(message: Message): void {
    this.end(this.pending.findIndex(({ shows }) => shows(message)) + 1);
  }

  /** Counts those that are left with the time that they have waited so far. */
  close(): void {
    this.end(this.pending.length);
  }

  private end(count: number): void {
    for (const { since, lists } of this.pending.splice(0, count)) {
      if (since !== undefined) for (const list of lists) list.push(performance.now() - since);
    }
  }
}
