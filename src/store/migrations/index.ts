import { type Migration, Migrator } from 'kysely';
import type { Database } from '../schema.ts';
import * as games from './001-games.ts';
import * as workshop from './002-workshop.ts';
import * as standings from './003-standings.ts';
import * as hosting from './004-hosting.ts';

/** They run in the order of their names. A released one is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-games': games,
  '002-workshop': workshop,
  '003-standings': standings,
  '004-hosting': hosting,
};

export async function migrate(database: Database): Promise<void> {
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
