import { LRUCache } from 'lru-cache';
import { Queues } from '../base/queues.ts';
import type { ServerSettings, ServerStore } from '../store/servers.ts';

export type { ServerSettings };

const CACHED_SERVERS = 5000;

/** Servers' settings. Nearly every interaction needs them for its language, so they are cached. */
export class Servers {
  private readonly cache = new LRUCache<string, ServerSettings>({ max: CACHED_SERVERS });
  private readonly queues = new Queues();

  constructor(private readonly store: ServerStore) {}

  async settings(guildId: string | null): Promise<ServerSettings> {
    if (guildId === null) return {};
    return (
      this.cache.get(guildId) ??
      this.queues.run(guildId, async () => this.keep(guildId, await this.store.settings(guildId)))
    );
  }

  /** A change to `undefined` restores the default. */
  change(guildId: string, changes: ServerSettings): Promise<ServerSettings> {
    return this.queues.run(guildId, async () => {
      const settings = { ...(await this.store.settings(guildId)), ...changes };
      await this.store.saveSettings(guildId, settings);
      return this.keep(guildId, settings);
    });
  }

  /** For a server whose data has been removed. */
  evict(guildId: string): void {
    this.cache.delete(guildId);
  }

  private keep(guildId: string, settings: ServerSettings): ServerSettings {
    this.cache.set(guildId, settings);
    return settings;
  }
}
