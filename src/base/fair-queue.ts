// A bounded queue for costly work, in which servers take turns.

export interface QueueLimits {
  /** How many servers are served at once. Each has one request running at most. */
  running: number;
  waitingPerServer: number;
  waiting: number;
}

/** `replaced`: the same request came again while this one waited. */
export type Outcome<Value> = { status: 'done'; value: Value } | { status: 'replaced' | 'full' };

export class QueueFullError extends Error {}

interface Waiting {
  run(): Promise<void>;
  drop(): void;
}

export class FairQueue {
  /** In the order in which servers get their turn, each with its requests by key, oldest first. */
  private readonly waiting = new Map<string, Map<string, Waiting>>();
  private readonly running = new Set<string>();
  private size = 0;
  private added = 0;

  constructor(private readonly limits: QueueLimits) {}

  /** A request takes the place of a waiting one with the same key. One that `isAdmitted` finds room in any case. */
  run<Value>(server: string, key: string, task: () => Promise<Value>, isAdmitted = false): Promise<Outcome<Value>> {
    const requests = this.waiting.get(server) ?? new Map<string, Waiting>();
    const repeated = requests.get(key);
    const isFull = requests.size >= this.limits.waitingPerServer || this.size >= this.limits.waiting;
    if (isFull && !repeated && !isAdmitted) return Promise.resolve({ status: 'full' });
    if (repeated) repeated.drop();
    else this.size++;
    return new Promise((resolve, reject) => {
      const finish = async (): Promise<void> => resolve({ status: 'done', value: await task() });
      requests.set(key, { run: () => finish().catch(reject), drop: () => resolve({ status: 'replaced' }) });
      this.waiting.set(server, requests);
      this.startNext();
    });
  }

  /** For work that nothing replaces. Rejects with a `QueueFullError` if there is no room for it. */
  async add<Value>(server: string, task: () => Promise<Value>, isAdmitted = false): Promise<Value> {
    const outcome = await this.run(server, `#${++this.added}`, task, isAdmitted);
    if (outcome.status !== 'done') throw new QueueFullError('Too much work is waiting.');
    return outcome.value;
  }

  private startNext(): void {
    if (this.running.size >= this.limits.running) return;
    const [server, requests] = [...this.waiting].find(([id]) => !this.running.has(id)) ?? [];
    const [oldest] = requests ?? [];
    if (server === undefined || !requests || !oldest) return;
    const [key, request] = oldest;
    requests.delete(key);
    if (requests.size === 0) this.waiting.delete(server);
    this.size--;
    this.running.add(server);
    void request.run().then(() => this.release(server));
  }

  private release(server: string): void {
    this.running.delete(server);
    const requests = this.waiting.get(server);
    // To the back, behind those that came while it was served.
    if (requests && this.waiting.delete(server)) this.waiting.set(server, requests);
    this.startNext();
  }
}
