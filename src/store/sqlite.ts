import { mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Dialect, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import AsyncSqlite from 'libsql/promise';
import { LRUCache } from 'lru-cache';
import { CheckpointingDriver } from './checkpointing-driver.ts';
import { type Access, sizeOfFile } from './location.ts';

/** SQLite waits for another writer on the bot's only thread, so play can't wait long. */
const BUSY_MS: Record<Access, number> = { play: 100, maintain: 10_000, read: 10_000 };
/** A longer write-ahead log is due for a checkpoint, which cuts it back to this. */
const LOG_BYTES = 4 * 2 ** 20;

export function sqliteDialect(file: string, access: Access): Dialect {
  let adapter: LibsqlAdapter;
  const config = { database: async () => (adapter = new LibsqlAdapter(open(file, access), access === 'read')) };
  const dialect = new SqliteDialect(config);
  const checkpointIfDue = async (): Promise<void> => {
    // The log lies beside the file itself, and not beside a link to it.
    if (sizeOfFile(`${realpathSync(file)}-wal`) > LOG_BYTES) await adapter.checkpoint();
  };
  if (access === 'play') dialect.createDriver = () => new CheckpointingDriver(config, checkpointIfDue);
  return dialect;
}

function open(file: string, access: Access): Sqlite.Database {
  if (access !== 'read') mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(`${pathToFileURL(file)}?mode=${access === 'read' ? 'ro' : 'rwc'}`);
  // What is deleted is overwritten too, or a forgotten player would stay in the file's free pages.
  database.exec(`PRAGMA busy_timeout = ${BUSY_MS[access]}; PRAGMA secure_delete = ON`);
  // With a write-ahead log, a commit outlives a killed process without waiting for the disk each time.
  if (access === 'play')
    database.exec(
      `PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LOG_BYTES}`,
    );
  return database;
}

/** Fits libsql to kysely. */
class LibsqlAdapter {
  /** libsql frees a statement only when it is collected, so each is prepared once. */
  private readonly statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (sql) => this.compile(sql),
  });

  constructor(
    private readonly database: Sqlite.Database,
    private readonly isReadOnly: boolean,
  ) {}

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  /** For when no query is under way. libsql's asynchronous class takes this class's connection to a thread of its own. */
  checkpoint(): Promise<void> {
    // The first write after a checkpoint starts the log afresh and waits for the disk too, so one follows that changes nothing.
    return AsyncSqlite.prototype.exec.call(this.database, 'pragma wal_checkpoint(passive); pragma user_version = 0');
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  prepare(sql: string): SqliteStatement {
    if (sql === 'begin') return this.plain(this.isReadOnly ? 'begin' : 'begin immediate');
    // A full disk has rolled the transaction back already, and a second try would hide the cause.
    if (sql === 'rollback' && !this.inTransaction) return this.plain('');
    if (/^(commit$|rollback$|pragma .*=)/.test(sql)) return this.plain(sql);
    return this.statements.memo(sql);
  }

  private plain(sql: string): SqliteStatement {
    const run = (): { changes: number; lastInsertRowid: number } => {
      if (sql) this.database.exec(sql);
      return { changes: 0, lastInsertRowid: 0 };
    };
    return { reader: false, run, all: () => [], iterate: () => [].values() };
  }

  private compile(sql: string): SqliteStatement {
    const statement = this.database.prepare(sql);
    const writes = /^\s*(insert|update|delete)/i.test(sql);
    const guarded = <Value>(run: () => Value): Value => (writes ? this.writing(run) : run());
    return {
      reader: statement.reader,
      run: (values) => guarded(() => statement.run(values)),
      all: (values) => guarded(() => statement.all(values).map(withBuffers)),
      *iterate(values) {
        for (const row of statement.iterate(values)) yield withBuffers(row);
      },
    };
  }

  // libsql leaves a statement running if it finds the file locked, and nothing on the connection commits from then on.
  // Taking the lock first rules that out.
  private writing<Value>(run: () => Value): Value {
    if (this.inTransaction) return run();
    this.database.exec('begin immediate');
    try {
      const value = run();
      this.database.exec('commit');
      return value;
    } finally {
      if (this.inTransaction) this.database.exec('rollback');
    }
  }
}

/** Blobs come back as they do from PostgreSQL. */
function withBuffers(row: unknown): unknown {
  const values = row as Record<string, unknown>;
  for (const name in values) {
    const value = values[name];
    if (value !== null && typeof value === 'object') values[name] = Buffer.from(value as ArrayBuffer);
  }
  return values;
}
