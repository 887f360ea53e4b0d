// Puts the bot's parts together. Nothing connects or runs yet.

import type { Client } from 'discord.js';
import { FairQueue } from '../base/fair-queue.ts';
import type { Bot, Links } from '../discord/bot.ts';
import type { DiscordDeps } from '../discord/deps.ts';
import type { DiscordClock } from '../discord/discord-clock.ts';
import { createClient } from '../discord/gateway/client.ts';
import { type ProcessBus, Relay } from '../discord/gateway/relay/relay.ts';
import { type Shards, shardOf } from '../discord/gateway/shards.ts';
import { COSTLY_LIMITS } from '../discord/interactions/costly.ts';
import { channelLookup, serverOf } from '../discord/moderation/channels.ts';
import { logWriter } from '../discord/moderation/log-channel.ts';
import { Obstacles } from '../discord/obstacles.ts';
import { lackingIn } from '../discord/permissions.ts';
import type { RestConfig } from '../discord/rest/application.ts';
import { Pacer } from '../discord/rest/pacer.ts';
import { Payloads } from '../discord/rest/payload.ts';
import { RateLimits } from '../discord/rest/rate-limits.ts';
import { RestClient } from '../discord/rest/rest-client.ts';
import { Transport } from '../discord/rest/transport.ts';
import { Presenter } from '../discord/sync/presenter.ts';
import type { Services } from '../service/services.ts';
import { learnFromEvents } from './discord-time.ts';
import { logLongRateLimits } from './long-rate-limits.ts';

/** Discord allows 50 a second in all. A little is left for connecting and for registering the commands. */
const REQUESTS_PER_SECOND = 48;
const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export function assemble(
  services: Services & { clock: DiscordClock },
  restConfig: RestConfig,
  shards: Shards,
  canReadChat: boolean,
  bus: ProcessBus | undefined,
  links: Links,
  liveBoard: DiscordDeps['liveBoard'],
): { bot: Bot; client: Client } {
  const { clock, log } = services;
  const client = createClient(restConfig, shards, canReadChat);
  learnFromEvents(client, clock);
  logLongRateLimits(client.rest, clock, log);
  const perSecond = Math.max(1, Math.floor((REQUESTS_PER_SECOND * shards.ids.length) / shards.count));
  const rateLimits = new RateLimits(perSecond, clock);
  const payloads = new Payloads((photoId) => services.dealer.photo(photoId), log);
  const deps: DiscordDeps = {
    ...services,
    pacer: new Pacer(rateLimits, clock, log),
    restClient: new RestClient(new Transport(restConfig, clock), rateLimits, payloads, (id) => serverOf(client, id)),
    canReadChat,
    liveBoard,
    lacks: (channelId) => lackingIn(client, channelId),
    obstacles: new Obstacles(client, clock),
    isOwn: (authorId) => authorId === client.user?.id,
  };
  services.policies.lookUpChannelsWith(channelLookup(client));
  services.moderationLog.writeWith(logWriter(deps, client));
  const { api } = restConfig.options;
  const attachmentOrigins = [...DISCORD_CDN, ...(api ? [new URL(api).origin] : [])];
  const owns = (guildId: string | null): boolean => shards.ids.includes(shardOf(guildId, shards.count));
  const [presenter, relay] = [new Presenter(deps), new Relay(shards, bus)];
  const costlyRequests = new FairQueue(COSTLY_LIMITS);
  return {
    client,
    bot: { ...deps, clock, links, owns, presenter, relay, costlyRequests, payloads, attachmentOrigins },
  };
}
