import type { Database } from '../schema.ts';

/** Well within both databases' limits on a statement's values. */
const CHUNK = 1000;

/** Which servers the bot is in, and since when it has been out of the others. */
export class MembershipStore {
  constructor(private readonly database: Database) {}

  /** From each server's id to the time that the bot left it, or to null. */
  async all(): Promise<Map<string, number | null>> {
    const rows = await this.database.selectFrom('memberships').selectAll().execute();
    return new Map(rows.map((row) => [row.guild_id, row.left_at]));
  }

  async save(guildIds: readonly string[], leftAt: number | null): Promise<void> {
    for (let start = 0; start < guildIds.length; start += CHUNK) {
      await this.database
        .insertInto('memberships')
        .values(guildIds.slice(start, start + CHUNK).map((id) => ({ guild_id: id, left_at: leftAt })))
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ left_at: leftAt }))
        .execute();
    }
  }
}
