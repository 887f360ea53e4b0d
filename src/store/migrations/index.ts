import { type Kysely, sql } from 'kysely';
import { isPostgres, tableNames } from '../dialect.ts';
import { upgradeGames } from '../game-format.ts';
import type { Database } from '../schema.ts';
import * as games from './001-games.ts';
import * as workshop from './002-workshop.ts';
import * as standings from './003-standings.ts';
import * as hosting from './004-hosting.ts';
import * as damagedGames from './005-damaged-games.ts';
import * as daily from './006-daily.ts';
import * as forgotten from './007-forgotten.ts';
import * as records from './008-records.ts';
import * as moderation from './009-moderation.ts';
import * as live from './010-live.ts';
import * as histories from './011-histories.ts';
import * as motifOrder from './012-motif-order.ts';

export type Migrations = Record<string, { up(database: Kysely<unknown>): Promise<void> }>;

/** They run in this order. A released one is never edited. */
export const MIGRATIONS: Migrations = {
  '001-games': games,
  '002-workshop': workshop,
  '003-standings': standings,
  '004-hosting': hosting,
  '005-damaged-games': damagedGames,
  '006-daily': daily,
  '007-forgotten': forgotten,
  '008-records': records,
  '009-moderation': moderation,
  '010-live': live,
  '011-histories': histories,
  '012-motif-order': motifOrder,
};

const MIGRATION_LOCK = 0x3843_0000;

export async function appliedMigrations(database: Database): Promise<string[]> {
  if (!(await tableNames(database)).includes('migrations')) return [];
  const rows = await database.selectFrom('migrations').select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

/**
 * Brings the tables and the stored games up to date, wholly or not at all.
 * Kysely's own migrator uses no transaction on SQLite, where a kill would leave half a migration behind.
 */
export async function migrate(database: Database, migrations: Migrations = MIGRATIONS): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    await applyMigrations(transaction, migrations);
    await upgradeGames(transaction);
  });
}

/** For use in a transaction. */
export async function applyMigrations(database: Database, migrations: Migrations): Promise<void> {
  // Processes that start together take turns. On SQLite the transaction sees to that.
  if (isPostgres(database)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(database);
  await database.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute();
  const applied = await appliedMigrations(database);
  for (const [name, migration] of Object.entries(migrations).filter(([name]) => !applied.includes(name))) {
    await migration.up(database as Kysely<unknown>);
    await database.insertInto('migrations').values({ name }).execute();
  }
}
