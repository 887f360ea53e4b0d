import { chunks } from '../../base/chunks.ts';
import type { Language } from '../../languages/index.ts';
import type { Database } from '../schema.ts';

/** Lets one player into the games of one channel. */
export interface LiveLink {
  hash: string;
  playerId: string;
  name: string;
  language: Language;
  guildId: string | null;
  channelId: string;
  expiresAt: number;
}

export class LinkStore {
  constructor(private readonly database: Database) {}

  /** Of the player's earlier links to that channel, the newest `keep` stay. */
  async add(link: LiveLink, keep: number): Promise<void> {
    const { hash, playerId, name, language, guildId, channelId, expiresAt } = link;
    const earlier = await this.database
      .selectFrom('live_links')
      .select('hash')
      .where('player_id', '=', playerId)
      .where('channel_id', '=', channelId)
      .orderBy('expires_at', 'desc')
      .execute();
    const surplus = earlier.slice(keep).map((row) => row.hash);
    if (surplus.length > 0) await this.database.deleteFrom('live_links').where('hash', 'in', surplus).execute();
    const place = { guild_id: guildId, channel_id: channelId };
    await this.database
      .insertInto('live_links')
      .values({ hash, player_id: playerId, name, language, ...place, expires_at: expiresAt })
      .execute();
  }

  async find(hash: string): Promise<LiveLink | undefined> {
    const row = await this.database.selectFrom('live_links').selectAll().where('hash', '=', hash).executeTakeFirst();
    if (!row) return undefined;
    const { player_id: playerId, name, language, guild_id: guildId, channel_id: channelId } = row;
    return { hash, playerId, name, language, guildId, channelId, expiresAt: row.expires_at };
  }

  /** Those of the hashes whose links still work. */
  async alive(hashes: readonly string[], now: number): Promise<Set<string>> {
    const alive = new Set<string>();
    for (const chunk of chunks(hashes, 1000)) {
      const query = this.database.selectFrom('live_links').select('hash').where('hash', 'in', chunk);
      for (const { hash } of await query.where('expires_at', '>', now).execute()) alive.add(hash);
    }
    return alive;
  }

  async dropExpired(now: number): Promise<void> {
    await this.database.deleteFrom('live_links').where('expires_at', '<=', now).execute();
  }
}
