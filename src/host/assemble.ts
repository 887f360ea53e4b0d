// Puts the bot's parts together. Nothing connects or runs yet.
import type { Client } from 'discord.js';
import type { Connection } from '../discord/application.ts';
import type { Bot } from '../discord/bot.ts';
import { createClient } from '../discord/client.ts';
import { Budget } from '../discord/pacing/budget.ts';
import { Courier } from '../discord/pacing/courier.ts';
import { Pacer } from '../discord/pacing/pacer.ts';
import { Payloads } from '../discord/payload.ts';
import { lackingIn } from '../discord/permissions.ts';
import { type Mail, Relay } from '../discord/relay/relay.ts';
import { type Shards, shardOf } from '../discord/shards.ts';
import { Presenter } from '../discord/showing/presenter.ts';
import type { Studio } from '../discord/showing/studio.ts';
import type { Services } from '../service/services.ts';

/** Discord allows 50 a second in all. A little is left for connecting and for registering the commands. */
const REQUESTS_PER_SECOND = 48;
const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export function assemble(
  services: Services,
  connection: Connection,
  shards: Shards,
  canReadChat: boolean,
  mail: Mail | undefined,
): { bot: Bot; client: Client } {
  const { log } = services;
  const client = createClient(connection, shards, canReadChat);
  const budget = new Budget(Math.max(1, Math.floor((REQUESTS_PER_SECOND * shards.ids.length) / shards.count)));
  const payloads = new Payloads((photoId) => services.dealer.photo(photoId), log);
  const studio: Studio = {
    ...services,
    pacer: new Pacer(budget, log),
    courier: new Courier(connection, budget, payloads),
    canReadChat,
    lacks: (channelId) => lackingIn(client, channelId),
    isOwn: (authorId) => authorId === client.user?.id,
  };
  const { api } = connection.options;
  const attachmentOrigins = [...DISCORD_CDN, ...(api ? [new URL(api).origin] : [])];
  const owns = (guildId: string | null): boolean => shards.ids.includes(shardOf(guildId, shards.count));
  const [presenter, relay] = [new Presenter(studio), new Relay(shards, mail)];
  return { client, bot: { ...studio, owns, presenter, relay, payloads, attachmentOrigins } };
}
