/**
 * Runs the tasks of one key one after another, and those of different keys side by side.
 * Every move passes through, and making a `p-limit` for each busy key takes seven times as long.
 */
export class Queues {
  /** For each busy key, what settles once its last task has. */
  private readonly tails = new Map<string, Promise<void>>();
  private readonly unstarted = new Map<string, Promise<unknown>>();

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(task);
    const forget = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(forget, forget);
    this.tails.set(key, tail);
    return result;
  }

  /** For a read: all who ask before it starts share one run of it, so none gets a result from before they asked. */
  share<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    const shared =
      this.unstarted.get(key) ??
      this.run(key, () => {
        this.unstarted.delete(key);
        return read();
      });
    this.unstarted.set(key, shared);
    return shared as Promise<Value>;
  }

  async drained(): Promise<void> {
    await Promise.all(this.tails.values());
  }
}
