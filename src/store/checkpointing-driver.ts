// A checkpoint waits for the disk. SQLite would take it inside some commit, and so hold the event loop meanwhile.
import { type SqliteDialectConfig, SqliteDriver } from 'kysely';

/** This often while there are queries, which keeps each checkpoint short. */
const INTERVAL_MS = 2000;

/** Takes the checkpoints itself, between two uses of the connection. The next query waits for them, and nothing else does. */
export class CheckpointingDriver extends SqliteDriver {
  private dueAt = performance.now() + INTERVAL_MS;
  private underWay: Promise<void> | undefined;

  constructor(
    config: SqliteDialectConfig,
    private readonly checkpoint: () => Promise<void>,
  ) {
    super(config);
  }

  override async releaseConnection(): Promise<void> {
    if (performance.now() < this.dueAt) return super.releaseConnection();
    this.underWay = this.checkpoint()
      // The log keeps all that it holds, and a full disk fails a commit too, which reports it.
      .catch(() => {})
      .then(() => {
        this.dueAt = performance.now() + INTERVAL_MS;
        return super.releaseConnection();
      });
  }

  override async destroy(): Promise<void> {
    await this.underWay;
    await super.destroy();
  }
}
