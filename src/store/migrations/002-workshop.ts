import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { blobType } from '../dialect.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

export async function up(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('motifs')
    .addColumn('id', 'text', key)
    .addColumn('guild_id', 'text', required)
    .addColumn('pack', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('author_id', 'text')
    .addColumn('added_by', 'text')
    .addColumn('photo_id', 'text')
    .addColumn('has_strokes', 'integer', required)
    .addColumn('names', 'text', required)
    .addColumn('content', 'text', required)
    .execute();
  await schema
    .createTable('drafts')
    .addColumn('id', 'text', key)
    .addColumn('guild_id', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('photo_id', 'text')
    .addColumn('state', 'text', required)
    .execute();
  await schema
    .createTable('photos')
    .addColumn('id', 'text', key)
    .addColumn('guild_id', 'text', required)
    .addColumn('owner_id', 'text', required)
    .addColumn('dealt_at', 'bigint')
    .addColumn('bytes', blobType(database), required)
    .execute();

  const indexes = [
    ['motifs', 'guild_id', 'pack'],
    ['motifs', 'author_id'],
    ['motifs', 'added_by'],
    ['motifs', 'photo_id'],
    ['drafts', 'player_id'],
    ['drafts', 'guild_id'],
    ['drafts', 'photo_id'],
    ['photos', 'guild_id'],
    ['photos', 'owner_id'],
  ] as const;
  for (const [table, ...columns] of indexes) {
    await schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
  }
}
