import { chunks } from '../../base/chunks.ts';
import type { Database } from '../schema.ts';

/** Which servers the bot is in, and since when it has been out of the others. */
export class MembershipStore {
  constructor(private readonly database: Database) {}

  /** From each server's id to the time that the bot left it, or to null. */
  async all(): Promise<Map<string, number | null>> {
    const rows = await this.database.selectFrom('memberships').selectAll().execute();
    return new Map(rows.map((row) => [row.guild_id, row.left_at]));
  }

  async save(guildIds: readonly string[], leftAt: number | null): Promise<void> {
    for (const chunk of chunks(guildIds, 1000)) {
      await this.database
        .insertInto('memberships')
        .values(chunk.map((id) => ({ guild_id: id, left_at: leftAt })))
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ left_at: leftAt }))
        .execute();
    }
  }
}
