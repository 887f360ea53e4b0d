import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('games')
    .addColumn('id', 'text', key)
    .addColumn('guild_id', 'text')
    .addColumn('format', 'integer', required)
    .addColumn('alive_at', 'bigint', required)
    .addColumn('display', 'text')
    .addColumn('state', 'text', required)
    .execute();
  await schema
    .createTable('seats')
    .addColumn('player_id', 'text', key)
    .addColumn('game_id', 'text', required)
    .execute();
  await schema.createIndex('seats_by_game').on('seats').column('game_id').execute();
  await schema
    .createTable('servers')
    .addColumn('guild_id', 'text', key)
    .addColumn('settings', 'text', required)
    .execute();
  await schema.createTable('seen').addColumn('place_id', 'text', key).addColumn('state', 'text', required).execute();
  await schema
    .createTable('turns')
    .addColumn('game_id', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('guild_id', 'text')
    .addColumn('mode', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .addColumn('king_id', 'text')
    .addColumn('guesser_id', 'text')
    .addColumn('guess_ms', 'integer')
    .addColumn('points', 'integer', required)
    .addColumn('picture', 'text', required)
    .addPrimaryKeyConstraint('turns_key', ['game_id', 'number'])
    .execute();
  await schema
    .createTable('finishes')
    .addColumn('game_id', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('guild_id', 'text')
    .addColumn('mode', 'text', required)
    .addColumn('won', 'integer', required)
    .addColumn('ended_at', 'bigint', required)
    .addPrimaryKeyConstraint('finishes_key', ['game_id', 'player_id'])
    .execute();
}
