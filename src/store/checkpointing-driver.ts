// A checkpoint waits for the disk. SQLite would take it inside some commit, and so hold the event loop meanwhile.
import { type SqliteDialectConfig, SqliteDriver } from 'kysely';

/** A reader, such as a backup, keeps a checkpoint from finishing, and it must not be tried again after every query. */
const INTERVAL_MS = 500;

/** Takes the checkpoints itself, between two uses of the connection. The next query waits for them, and nothing else does. */
export class CheckpointingDriver extends SqliteDriver {
  private nextTryAt = performance.now() + INTERVAL_MS;
  private underWay: Promise<void> | undefined;

  constructor(
    config: SqliteDialectConfig,
    private readonly checkpointIfDue: () => Promise<void>,
  ) {
    super(config);
  }

  override async releaseConnection(): Promise<void> {
    if (performance.now() < this.nextTryAt) return super.releaseConnection();
    this.underWay = this.checkpointIfDue()
      // The log keeps all that it holds, and a full disk fails a commit too, which reports it.
      .catch(() => {})
      .then(() => {
        this.nextTryAt = performance.now() + INTERVAL_MS;
        return super.releaseConnection();
      });
  }

  override async destroy(): Promise<void> {
    await this.underWay;
    await super.destroy();
  }
}
