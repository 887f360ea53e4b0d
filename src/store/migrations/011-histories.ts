import type { Kysely } from 'kysely';

// The games under way keep their finished turns in `state` until they are next saved.
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('game_histories')
    .addColumn('game_id', 'text', (column) => column.primaryKey())
    .addColumn('history', 'text', (column) => column.notNull())
    .execute();
}
