// Neither opens a transaction: the caller's covers every table.
import type { Database } from '../schema.ts';

/**
 * A player's drafts and photos go, since a photo may show anything. Their motifs stay with the server, unsigned,
 * except those that were nothing but a photo.
 */
export async function forgetPlayer(database: Database, playerId: string): Promise<void> {
  const photoIds = database.selectFrom('photos').select('id').where('owner_id', '=', playerId);
  await database.deleteFrom('drafts').where('player_id', '=', playerId).execute();
  await database.deleteFrom('motifs').where('photo_id', 'in', photoIds).where('has_strokes', '=', 0).execute();
  for (const table of ['motifs', 'drafts'] as const) {
    await database.updateTable(table).set({ photo_id: null }).where('photo_id', 'in', photoIds).execute();
  }
  await database.deleteFrom('photos').where('owner_id', '=', playerId).execute();
  for (const column of ['author_id', 'added_by'] as const) {
    await database.updateTable('motifs').set(column, null).where(column, '=', playerId).execute();
  }
}

export async function forgetServer(database: Database, guildId: string): Promise<void> {
  for (const table of ['motifs', 'drafts', 'photos'] as const) {
    await database.deleteFrom(table).where('guild_id', '=', guildId).execute();
  }
}
