import type { Kysely } from 'kysely';

// `upgradeGames` then moves the finished turns of the games under way into it.
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('game_histories')
    .addColumn('game_id', 'text', (column) => column.primaryKey())
    .addColumn('history', 'text', (column) => column.notNull())
    .execute();
}
