import { createHash } from 'node:crypto';
import type { Database } from '../schema.ts';
import { chunks } from './chunks.ts';

export interface Photo {
  id: string;
  ownerId: string;
  bytes: Buffer;
}

/** Between a deal and its game's commit, nothing but `dealt_at` says that the photo is in use. Real time. */
const DEALING_MS = 60_000;
const PHOTO_REFERENCE = /"photoId":"(\w+)"/g;

/** The same bytes get the same id within a server, and another on any other. */
export function photoOf(guildId: string, ownerId: string, bytes: Buffer): Photo {
  return { id: createHash('sha256').update(`${guildId} `).update(bytes).digest('hex').slice(0, 32), ownerId, bytes };
}

export class PhotoStore {
  constructor(private readonly database: Database) {}

  async bytes(id: string): Promise<Buffer | undefined> {
    return (await this.database.selectFrom('photos').select('bytes').where('id', '=', id).executeTakeFirst())?.bytes;
  }

  async add(guildId: string, photos: readonly Photo[]): Promise<void> {
    for (const chunk of chunks(photos, 20)) {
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

  /** Removes the server's photos that no motif, draft, running game or stored turn refers to. */
  async sweep(guildId: string): Promise<void> {
    const spare = await this.database
      .selectFrom('photos')
      .select(['id', 'dealt_at'])
      .where('guild_id', '=', guildId)
      .where(({ and, not, exists, selectFrom }) =>
        and(
          (['motifs', 'drafts'] as const).map((table) =>
            not(exists(selectFrom(table).select('photo_id').whereRef('photo_id', '=', 'photos.id'))),
          ),
        ),
      )
      .execute();
    const played = spare.some((photo) => photo.dealt_at !== null) ? await this.playedIds(guildId) : new Set<string>();
    for (const ids of chunks(spare.map(({ id }) => id).filter((id) => !played.has(id)))) {
      await this.database
        .deleteFrom('photos')
        .where('id', 'in', ids)
        .where((where) => where('dealt_at', 'is', null).or('dealt_at', '<', Date.now() - DEALING_MS))
        .execute();
    }
  }

  // The games come first: a turn that ends meanwhile is then found among the turns.
  private async playedIds(guildId: string): Promise<Set<string>> {
    const games = await this.database
      .selectFrom('games')
      .select('state as json')
      .where('guild_id', '=', guildId)
      .execute();
    const turns = await this.database
      .selectFrom('turns')
      .select('picture as json')
      .where('guild_id', '=', guildId)
      .where('picture', 'like', '%"photoId":"%')
      .execute();
    return new Set(
      [...games, ...turns].flatMap(({ json }) => [...json.matchAll(PHOTO_REFERENCE)].map(([, id = '']) => id)),
    );
  }
}
