// Tells what is in a database without changing it.
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { HostError } from '../base/host-error.ts';
import { howToRestore } from './backup/folder.ts';
import { connect, using } from './connect.ts';
import { columnsOf, isPostgres, tableNames } from './dialect.ts';
import { GAME_FORMAT, outdatedGames } from './game-format.ts';
import { describeLocation, type StoreLocation, sizeOfFile, sqliteFile } from './location.ts';
import { appliedMigrations, MIGRATIONS } from './migrations/index.ts';
import type { Database } from './schema.ts';

/** SQLite's `application_id` in a backup: "8Crn". */
export const BACKUP_MARK = 0x3843_726e;

/** `foreign` holds another program's tables. */
export type SchemaStatus = 'empty' | 'older' | 'current' | 'newer' | 'foreign';

export async function schemaStatusOf(database: Database): Promise<SchemaStatus> {
  if ((await tableNames(database)).length === 0) return 'empty';
  const hasNames = (await columnsOf(database, 'migrations')).some(({ name }) => name === 'name');
  const applied = hasNames ? await appliedMigrations(database) : [];
  if (!applied.includes('001-games')) return 'foreign';
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name))) return 'newer';
  const games = await database.selectFrom('games').select('format').distinct().execute();
  if (games.some(({ format }) => format > GAME_FORMAT)) return 'newer';
  if (applied.length < Object.keys(MIGRATIONS).length) return 'older';
  return (await outdatedGames(database).limit(1).executeTakeFirst()) ? 'older' : 'current';
}

export async function pragma(database: Database, name: string): Promise<unknown> {
  const { rows } = await sql<Record<string, unknown>>`pragma ${sql.raw(name)}`.execute(database);
  return Object.values(rows[0] ?? {})[0];
}

export function foreignData(location: StoreLocation): HostError {
  return new HostError(
    `${describeLocation(location)} holds another program's tables, and was left untouched. Give Eight Crowns an empty database of its own.`,
  );
}

/** A new install has no file at all, so an empty one has lost its data. */
function emptiedFile(location: StoreLocation): HostError {
  return new HostError(
    `${sqliteFile(location)} is empty, and was left untouched. ${howToRestore(location)} To start with no data, delete the empty file.`,
  );
}

/** Throws unless this version can work with the data. */
export async function inspect(location: StoreLocation): Promise<'empty' | 'older' | 'current'> {
  if (!location.databaseUrl && !existsSync(sqliteFile(location))) return 'empty';
  const where = describeLocation(location);
  // SQLite would delete the `-wal` of an empty file.
  if (!location.databaseUrl && sizeOfFile(where) === 0) throw emptiedFile(location);
  // A kill before the switch to a write-ahead log leaves a journal, which only a writer can roll back.
  const needsRecovery = !location.databaseUrl && existsSync(`${where}-journal`);
  return using(await connect(location, needsRecovery ? 'maintain' : 'read'), async (database) => {
    if (!isPostgres(database) && (await pragma(database, 'application_id')) === BACKUP_MARK) {
      throw new HostError(`${where} is a backup. Move it elsewhere, and load it with eight-crowns restore FILE.`);
    }
    const status = await schemaStatusOf(database);
    if (status === 'foreign') throw foreignData(location);
    if (status === 'empty' && !location.databaseUrl) throw emptiedFile(location);
    if (status !== 'newer') return status;
    throw new HostError(
      `The data in ${where} comes from a newer version of Eight Crowns, and was left untouched. Install that version again, or restore a backup from before it.`,
    );
  });
}
