import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const INDEXES: [name: string, table: string, columns: string[]][] = [
  ['daily_plays_by_outcome', 'daily_plays', ['outcome', 'day']],
  ['tallies_by_points', 'tallies', ['guild_id', 'period', 'points desc', 'player_id']],
  // The rest are for forgetting a player or a server.
  ['tallies_by_player', 'tallies', ['player_id', 'period']],
  ['turns_by_guild', 'turns', ['guild_id']],
  ['turns_by_king', 'turns', ['king_id']],
  ['turns_by_guesser', 'turns', ['guesser_id']],
  ['finishes_by_guild', 'finishes', ['guild_id']],
  ['finishes_by_player', 'finishes', ['player_id']],
  ['daily_visits_by_player', 'daily_visits', ['player_id']],
];

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tallies')
    .addColumn('guild_id', 'text', required)
    .addColumn('period', 'integer', required)
    .addColumn('player_id', 'text', required)
    .addColumn('points', 'integer', required)
    .addColumn('games', 'integer', required)
    .addColumn('wins', 'integer', required)
    .addColumn('guessed', 'integer', required)
    .addColumn('guessed_solo', 'integer', required)
    .addColumn('reigns', 'integer', required)
    .addColumn('good_reigns', 'integer', required)
    .addColumn('fastest_ms', 'integer')
    .addPrimaryKeyConstraint('tallies_key', ['guild_id', 'period', 'player_id'])
    .execute();
  await schema
    .createTable('exhibits')
    .addColumn('guild_id', 'text', required)
    .addColumn('ended_at', 'bigint', required)
    .addColumn('game_id', 'text', required)
    .addColumn('number', 'integer', required)
    .addPrimaryKeyConstraint('exhibits_key', ['guild_id', 'ended_at', 'game_id', 'number'])
    .execute();
  await schema
    .createTable('daily_motifs')
    .addColumn('day', 'integer', (column) => column.primaryKey())
    .addColumn('motif_id', 'text', required)
    .addColumn('motif', 'text', required)
    .addColumn('restarted_after', 'integer', required)
    .addColumn('is_revealed', 'integer', required)
    .execute();
  await schema
    .createTable('daily_plays')
    .addColumn('player_id', 'text', required)
    .addColumn('day', 'integer', required)
    .addColumn('misses', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('strokes', 'integer', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('ended_at', 'bigint')
    .addPrimaryKeyConstraint('daily_plays_key', ['player_id', 'day'])
    .execute();
  await schema
    .createTable('daily_visits')
    .addColumn('guild_id', 'text', required)
    .addColumn('day', 'integer', required)
    .addColumn('player_id', 'text', required)
    .addColumn('has_shared', 'integer', required)
    .addPrimaryKeyConstraint('daily_visits_key', ['guild_id', 'day', 'player_id'])
    .execute();
  await schema
    .createTable('daily_posts')
    .addColumn('guild_id', 'text', required)
    .addColumn('due_at', 'bigint', required)
    .addColumn('channel_id', 'text', required)
    .addColumn('tried_at', 'bigint', required)
    .addColumn('is_done', 'integer', required)
    .addPrimaryKeyConstraint('daily_posts_key', ['guild_id', 'due_at'])
    .execute();
  for (const [name, table, columns] of INDEXES) await schema.createIndex(name).on(table).columns(columns).execute();
}
