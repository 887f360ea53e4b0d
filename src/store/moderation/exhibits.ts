// Taking drawings out of the gallery, and reporting them. Their turns stay, as the standings are their sums.
import { sql } from 'kysely';
import { chunks } from '../../base/chunks.ts';
import { isPostgres } from '../dialect.ts';
import type { Database } from '../schema.ts';

export interface DrawingKey {
  guildId: string;
  gameId: string;
  number: number;
}

export class ExhibitStore {
  constructor(private readonly database: Database) {}

  /** Whether it was there. */
  async remove(key: DrawingKey): Promise<boolean> {
    const query = this.database.deleteFrom('exhibits').where(({ and }) => and(columnsOf(key)));
    return (await query.returning('number').execute()).length > 0;
  }

  async isReported(key: DrawingKey): Promise<boolean> {
    const query = this.database.selectFrom('exhibits').where(({ and }) => and(columnsOf(key)));
    return Boolean((await query.select('reported_at').executeTakeFirst())?.reported_at);
  }

  async markReported(key: DrawingKey, now: number): Promise<void> {
    await this.database
      .updateTable('exhibits')
      .set({ reported_at: now })
      .where(({ and }) => and(columnsOf(key)))
      .execute();
  }

  /**
   * Puts one tag on the drawings of those motifs, in place of the motifs' ids, and counts them. Version 1.0 didn't store
   * a drawing's motif, so its drawings go by those names.
   */
  async tag(guildId: string, motifIds: readonly string[], names: readonly string[], tag: string): Promise<number> {
    const tagging = this.database.updateTable('exhibits').set({ motif_id: tag }).where('guild_id', '=', guildId);
    let count = 0;
    for (const ids of chunks(motifIds))
      count += (await tagging.where('motif_id', 'in', ids).returning('number').execute()).length;
    // Such a picture starts `{"name":"kite","motif":`. It is read as text, since a damaged one is no JSON.
    const find = sql.raw(isPostgres(this.database) ? 'strpos' : 'instr');
    const start = sql<string>`substr(turns.picture, 1, ${find}(turns.picture, ',"motif":'))`;
    for (const some of chunks(names)) {
      const named = tagging.where('channel_id', 'is', null).where(({ exists, selectFrom }) =>
        exists(
          selectFrom('turns')
            .select('turns.number')
            .whereRef('turns.game_id', '=', 'exhibits.game_id')
            .whereRef('turns.number', '=', 'exhibits.number')
            .where(
              start,
              'in',
              some.map((name) => `{"name":${JSON.stringify(name)},`),
            ),
        ),
      );
      count += (await named.returning('number').execute()).length;
    }
    return count;
  }

  /** Returns how many went. */
  async removeTagged(guildId: string, tag: string): Promise<number> {
    const query = this.database.deleteFrom('exhibits').where('guild_id', '=', guildId).where('motif_id', '=', tag);
    return (await query.returning('number').execute()).length;
  }
}

function columnsOf({ guildId, gameId, number }: DrawingKey): { guild_id: string; game_id: string; number: number } {
  return { guild_id: guildId, game_id: gameId, number };
}
