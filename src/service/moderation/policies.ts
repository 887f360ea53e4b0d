import { LRUCache } from 'lru-cache';
import { Queues } from '../../base/queues.ts';
import { ok, type Result } from '../../base/result.ts';
import { type Language, languageOf } from '../../languages/index.ts';
import { BLOCKED_LIMITS, type BlockedWordsProblem, changeBlockedWords } from '../../moderation/blocked-words.ts';
import { type Bar, BarStore, barHash } from '../../store/moderation/bars.ts';
import { type ModerationSettings, PolicyStore } from '../../store/moderation/policies.ts';
import type { Store } from '../../store/store.ts';
import type { Servers } from '../servers.ts';
import { DM_POLICY, type PlacePolicy, policyFrom } from './policy.ts';

export { BLOCKED_LIMITS, type ModerationSettings };

/** Without a channel, the policy is that of one which is open to all ages. */
export interface PolicyPlace {
  guildId: string | null;
  channelId?: string;
}

/** What only Discord knows. The other front ends share its answers, so they need tell nothing. */
export interface ChannelLookup {
  /** A thread follows its channel. */
  isAgeRestricted(channelId: string): boolean;
  /** The channel of a public thread. */
  parentOf(channelId: string): string | undefined;
  localeOf(guildId: string): string | undefined;
}

/** `blockedWords` are as a moderator types them. */
export type ModerationChanges = Partial<Omit<ModerationSettings, 'blockedWords'> & { blockedWords: string }>;

interface Loaded {
  settings: ModerationSettings;
  barHashes: Set<string>;
}

const CACHED_SERVERS = 5000;

/** What each server's moderators allow. Every move needs it, so it is cached. */
export class Policies {
  private readonly cache = new LRUCache<string, Loaded>({ max: CACHED_SERVERS });
  private readonly queues = new Queues();
  private readonly store: PolicyStore;
  private readonly barStore: BarStore;
  private channels: ChannelLookup | undefined;

  constructor(
    { database }: Store,
    private readonly servers: Servers,
  ) {
    this.store = new PolicyStore(database);
    this.barStore = new BarStore(database);
  }

  lookUpChannelsWith(channels: ChannelLookup): void {
    this.channels = channels;
  }

  /** `language` is the table's, if there is one. */
  async at({ guildId, channelId }: PolicyPlace, language?: Language): Promise<PlacePolicy> {
    if (guildId === null) return DM_POLICY;
    const { settings, barHashes } = await this.loaded(guildId);
    const serverLanguage =
      (await this.servers.settings(guildId)).language ?? languageOf(this.channels?.localeOf(guildId));
    const hasFilter = settings.hasFilter && !(channelId && this.channels?.isAgeRestricted(channelId));
    return policyFrom({
      filterRules: { hasFilter, blockedWords: settings.blockedWords, serverLanguage },
      language: language ?? serverLanguage,
      allowsOwnWords: settings.allowsOwnWords,
      needsReview: settings.needsReview,
      isBarred: (playerId) => barHashes.size > 0 && barHashes.has(barHash(guildId, playerId)),
    });
  }

  async settings(guildId: string): Promise<ModerationSettings> {
    return (await this.loaded(guildId)).settings;
  }

  /** All or nothing. */
  change(guildId: string, changes: ModerationChanges): Promise<Result<ModerationSettings, BlockedWordsProblem>> {
    return this.changing(guildId, async () => {
      const before = await this.store.settings(guildId);
      const words = changeBlockedWords(before.blockedWords, changes.blockedWords ?? '');
      if (!words.ok) return words;
      const settings = { ...before, ...changes, blockedWords: words.value };
      if (Object.keys(changes).length > 0) await this.store.save(guildId, settings);
      return ok(settings);
    });
  }

  bars(guildId: string): Promise<Bar[]> {
    return this.barStore.all(guildId);
  }

  setBarred(guildId: string, playerId: string, isBarred: boolean): Promise<void> {
    return this.changing(guildId, () => this.barStore[isBarred ? 'add' : 'remove'](guildId, playerId));
  }

  /** For a channel where a game opens, so that the gallery can tell later who may see its drawings. */
  async noteChannel(guildId: string | null, channelId: string): Promise<void> {
    const parentId = this.channels?.parentOf(channelId);
    if (guildId && parentId) await this.store.noteThread(guildId, channelId, parentId);
  }

  /** For a server whose data has been removed. */
  evict(guildId: string): void {
    this.cache.delete(guildId);
  }

  private changing<Value>(guildId: string, write: () => Promise<Value>): Promise<Value> {
    return this.queues.run(guildId, () => write().finally(() => this.evict(guildId)));
  }

  private async loaded(guildId: string): Promise<Loaded> {
    return (
      this.cache.get(guildId) ?? this.queues.run(guildId, async () => this.cache.get(guildId) ?? this.load(guildId))
    );
  }

  private async load(guildId: string): Promise<Loaded> {
    const [settings, bars] = [await this.store.settings(guildId), await this.bars(guildId)];
    const loaded = { settings, barHashes: new Set(bars.map(({ hash }) => hash)) };
    this.cache.set(guildId, loaded);
    return loaded;
  }
}
