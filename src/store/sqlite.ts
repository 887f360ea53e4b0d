import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, type SqliteDatabase, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';

export function sqliteDialect(file: string): Dialect {
  mkdirSync(dirname(file), { recursive: true });
  const database = new Sqlite(file);
  // With a write-ahead log, a commit outlives a killed process without waiting for the disk each time.
  database.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  return new SqliteDialect({ database: database as SqliteDatabase });
}
