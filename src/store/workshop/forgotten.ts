// Recognises a forgotten player or photo in an old export, without keeping either.
import { createHash } from 'node:crypto';
import { chunks } from '../../base/chunks.ts';
import { photoDigest } from '../../motifs/own-motif.ts';
import type { Database } from '../schema.ts';

export class ForgottenStore {
  constructor(private readonly database: Database) {}

  /** `guildId` is a photo's server. */
  async add(entries: readonly { id: string; guildId: string | null }[]): Promise<void> {
    for (const chunk of chunks(entries)) {
      await this.database
        .insertInto('forgotten')
        .values(chunk.map(({ id, guildId }) => ({ hash: hashOf(id), guild_id: guildId })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  /** Those of these players' and photos' ids that have been forgotten. */
  async among(ids: readonly string[]): Promise<Set<string>> {
    const found = new Set<string>();
    for (const chunk of chunks([...new Set(ids)])) {
      const rows = await this.database
        .selectFrom('forgotten')
        .select('hash')
        .where('hash', 'in', chunk.map(hashOf))
        .execute();
      for (const { hash } of rows) found.add(hash);
    }
    return new Set(ids.filter((id) => found.has(hashOf(id))));
  }

  /** For a player who signs a motif again, and a photo that is uploaded again. */
  async remove(...ids: (string | undefined)[]): Promise<void> {
    const hashes = ids.filter((id) => id !== undefined).map(hashOf);
    if (hashes.length > 0) await this.database.deleteFrom('forgotten').where('hash', 'in', hashes).execute();
  }
}

/** All copies of a photo have one hash. */
function hashOf(id: string): string {
  return createHash('sha256')
    .update(`forgotten ${photoDigest(id)}`)
    .digest('base64url');
}
