// Commits many tables' changes at once. Most of a small commit's cost is the same whatever it holds.

/** A busy process commits this often. A quiet one commits at once. */
const INTERVAL_MS = 20;

interface Group<Change> {
  changes: Map<string, Change>;
  committed: Promise<void>;
  settle(result: Promise<void>): void;
}

export class GroupCommit<Change extends object> {
  private next: Group<Change> | undefined;
  private last = { at: Number.NEGATIVE_INFINITY, keys: [] as string[] };
  private isWriting = false;
  private isDue = false;
  private timer: NodeJS.Timeout | undefined;

  /** `write` commits all the changes or none. Only one call of it is under way at a time. */
  constructor(private readonly write: (changes: ReadonlyMap<string, Change>) => Promise<void>) {}

  /** Resolves once the change is committed. Those with one key are merged, the later over the earlier. */
  add(key: string, change: Change): Promise<void> {
    this.next ??= newGroup();
    const { changes, committed } = this.next;
    changes.set(key, Object.assign(changes.get(key) ?? {}, change));
    // A table commits one action after another, so a crowded one would fall behind if each had to wait.
    const waitMs = this.last.keys.includes(key) ? 0 : this.last.at + INTERVAL_MS - performance.now();
    if (waitMs <= 0) this.markDue();
    else if (!this.isDue) this.timer ??= setTimeout(() => this.markDue(), waitMs);
    return committed;
  }

  private markDue(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // What has arrived together is then added first.
    if (!this.isDue) setImmediate(() => this.flush());
    this.isDue = true;
  }

  private flush(): void {
    const group = this.next;
    if (!group || !this.isDue || this.isWriting) return;
    this.next = undefined;
    this.isDue = false;
    this.isWriting = true;
    this.last = { at: performance.now(), keys: [...group.changes.keys()] };
    group.settle(
      this.write(group.changes).finally(() => {
        this.isWriting = false;
        if (this.isDue) setImmediate(() => this.flush());
      }),
    );
  }
}

function newGroup<Change>(): Group<Change> {
  let settle: Group<Change>['settle'] = () => {};
  const committed = new Promise<void>((resolve) => {
    settle = resolve;
  });
  return { changes: new Map(), committed, settle };
}
