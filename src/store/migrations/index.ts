import { type Migration, Migrator } from 'kysely';
import type { Database } from '../schema.ts';
import * as games from './001-games.ts';

/** They run in the order of their names. A released one is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-games': games,
};

export async function migrate(database: Database): Promise<void> {
  const migrator = new Migrator({ db: database, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
