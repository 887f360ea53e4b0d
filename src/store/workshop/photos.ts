import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import { chunks } from '../../base/chunks.ts';
import { photoIdsOf } from '../game-row.ts';
import { selectGames } from '../game-tables.ts';
import type { Database, Schema } from '../schema.ts';

export interface Photo {
  id: string;
  ownerId: string;
  bytes: Buffer;
}

/** Between a deal and its game's commit, nothing but `dealt_at` says that the photo is in use. Real time. */
const DEALING_MS = 60_000;

/** Each player has their own copy of a picture on each server, so that forgetting one takes nothing from another. */
export function photoOf(guildId: string, ownerId: string, bytes: Buffer): Photo {
  const digest = createHash('sha256').update(`${guildId} `).update(bytes).digest('hex').slice(0, 32);
  const copy = createHash('sha256').update(`${digest} ${ownerId}`).digest('hex').slice(0, 12);
  return { id: `${digest}-${copy}`, ownerId, bytes };
}

export class PhotoStore {
  constructor(private readonly database: Database) {}

  async bytes(id: string): Promise<Buffer | undefined> {
    return (await this.database.selectFrom('photos').select('bytes').where('id', '=', id).executeTakeFirst())?.bytes;
  }

  async add(guildId: string, photos: readonly Photo[]): Promise<void> {
    for (const [index, chunk] of chunks(photos, 10).entries()) {
      if (index > 0) await breathe();
      await this.database
        .insertInto('photos')
        .values(chunk.map(({ id, ownerId, bytes }) => ({ id, guild_id: guildId, owner_id: ownerId, bytes })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  async markDealt(id: string, now: number = Date.now()): Promise<void> {
    await this.database.updateTable('photos').set({ dealt_at: now }).where('id', '=', id).execute();
  }

  /** For photos whose turn is over. */
  async clearDealt(ids: readonly string[]): Promise<void> {
    if (ids.length > 0)
      await this.database.updateTable('photos').set({ dealt_at: null }).where('id', 'in', ids).execute();
  }

  /** The servers where a sweep may find something. */
  async serversToSweep(): Promise<string[]> {
    return (await this.spare().select('guild_id').distinct().execute()).map(({ guild_id }) => guild_id);
  }

  /** Removes the server's photos that no motif, draft or turn in play needs. The gallery shows none. */
  async sweep(guildId: string): Promise<void> {
    const spare = await this.spare().select('id').where('guild_id', '=', guildId).execute();
    if (spare.length === 0) return;
    const inPlay = await this.idsInPlay(guildId);
    for (const ids of chunks(spare.map(({ id }) => id).filter((id) => !inPlay.has(id)))) {
      await this.database
        .deleteFrom('photos')
        .where('id', 'in', ids)
        .where((where) => where('dealt_at', 'is', null).or('dealt_at', '<', Date.now() - DEALING_MS))
        .execute();
    }
  }

  private spare(): SelectQueryBuilder<Schema, 'photos', object> {
    return this.database
      .selectFrom('photos')
      .where(({ and, not, exists, selectFrom }) =>
        and(
          (['motifs', 'drafts'] as const).map((table) =>
            not(exists(selectFrom(table).select('photo_id').whereRef('photo_id', '=', 'photos.id'))),
          ),
        ),
      );
  }

  private async idsInPlay(guildId: string): Promise<Set<string>> {
    const rows = await selectGames(this.database).where('guild_id', '=', guildId).execute();
    return new Set(rows.flatMap(photoIdsOf));
  }
}
