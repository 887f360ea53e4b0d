import { setFlagsFromString } from 'node:v8';
import { Client, GatewayDispatchEvents as Dispatch, GatewayIntentBits, Options } from 'discord.js';
import type { RestConfig } from '../rest/application.ts';
import type { Shards } from './shards.ts';

/** Every guess and every edit of a board comes back as one of these. They are read raw, and change no cache. */
const RAW_ONLY = new Set([Dispatch.MessageCreate, Dispatch.MessageUpdate, Dispatch.MessageDelete]);

export function createClient({ options }: RestConfig, shards: Shards, canReadChat: boolean): Client {
  // Requests and events leave much garbage, and V8 would let it grow to four times the live heap before collecting.
  setFlagsFromString('--heap-growing-percent=100');
  const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages];
  const onlyTheBot = {
    maxSize: 1,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  const client = new Client({
    // Asking for chat that the application may not read would close the connection.
    intents: canReadChat ? [...intents, GatewayIntentBits.MessageContent] : intents,
    shards: shards.ids,
    shardCount: shards.count,
    // Without partials, discord.js keeps no DM channels. Their messages are read from the gateway's own events.
    partials: [],
    allowedMentions: { parse: [] },
    // This client only connects, registers the commands and answers autocompletes. `RestClient` sends all else.
    rest: options,
    // Permissions need the channels, the roles and the bot's own member. Nothing else is kept.
    makeCache: Options.cacheWithLimits({
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      ReactionManager: 0,
      PresenceManager: 0,
      VoiceStateManager: 0,
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      StageInstanceManager: 0,
    }),
    sweepers: Options.DefaultSweeperSettings,
  });
  skipObjectsFor(client, RAW_ONLY);
  return client;
}

/** `client.ws` still emits these events. discord.js has no option for it, so test/discord/raw-events.test.ts watches the hook. */
function skipObjectsFor(client: Client, events: ReadonlySet<string | undefined>): void {
  const manager = client.ws as unknown as { handlePacket(packet?: { t: string }, shard?: unknown): boolean };
  const handlePacket = manager.handlePacket.bind(manager);
  manager.handlePacket = (packet, shard) => events.has(packet?.t) || handlePacket(packet, shard);
}
