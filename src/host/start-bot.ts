// Puts the parts together, and takes them apart again.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, Routes } from 'discord.js';
import { COMMANDS, CONTROLS } from '../../commands/index.ts';
import { type Clock, systemClock } from '../base/clock.ts';
import type { Log } from '../base/log.ts';
import { type Connection, fetchApplication, INTENT_OFF } from '../discord/application.ts';
import type { Bot } from '../discord/bot.ts';
import { createClient } from '../discord/client.ts';
import { startDailyPosts } from '../discord/daily-post.ts';
import { listen, type Shards, shardOf } from '../discord/gateway.ts';
import { Budget } from '../discord/pacing/budget.ts';
import { Courier } from '../discord/pacing/courier.ts';
import { Pacer } from '../discord/pacing/pacer.ts';
import { Payloads } from '../discord/payload.ts';
import { inviteLink, lackingIn } from '../discord/permissions.ts';
import { Presenter } from '../discord/showing/presenter.ts';
import type { Studio } from '../discord/showing/studio.ts';
import { createServices } from '../service/services.ts';
import { Store } from '../store/store.ts';
import type { HostSettings } from './settings.ts';

export interface RunningBot {
  bot: Bot;
  inviteLink: string;
  stop(): Promise<void>;
}

/** Discord allows 50 a second in all. A little is left for connecting and for registering the commands. */
const REQUESTS_PER_SECOND = 48;
const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
/** How long a stop waits for requests that are on their way. */
const FAREWELL_MS = 2000;

export function connectionOf({ token, apiUrl }: HostSettings): Connection {
  return { botToken: token ?? '', options: apiUrl ? { api: apiUrl } : {} };
}

export async function startBot(settings: HostSettings, log: Log, clock: Clock = systemClock): Promise<RunningBot> {
  /** Run last to first. */
  const cleanUps: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    const connection = connectionOf(settings);
    const application = await fetchApplication(connection);
    const count = settings.shardCount ?? application.gateway.shards;
    const shards: Shards = { count, ids: settings.shardIds ?? Array.from({ length: count }, (_, id) => id) };

    const store = await Store.open(settings);
    cleanUps.push(() => store.close());
    const services = createServices(store, clock, log);
    const client = createClient(connection, shards, application.canReadChat);
    const budget = new Budget(Math.max(1, Math.floor((REQUESTS_PER_SECOND * shards.ids.length) / count)));
    const payloads = new Payloads((photoId) => services.dealer.photo(photoId), log);
    const studio: Studio = {
      ...services,
      pacer: new Pacer(budget, log),
      courier: new Courier(connection, budget, payloads),
      canReadChat: application.canReadChat,
      lacks: (channelId) => lackingIn(client, channelId),
      isOwn: (authorId) => authorId === client.user?.id,
    };
    const attachmentOrigins = [...DISCORD_CDN, ...(settings.apiUrl ? [new URL(settings.apiUrl).origin] : [])];
    const owns = (guildId: string | null): boolean => shards.ids.includes(shardOf(guildId, count));
    const bot: Bot = { ...studio, owns, presenter: new Presenter(studio), payloads, attachmentOrigins };
    cleanUps.push(async () => {
      await bot.tables.stop();
      await Promise.race([bot.pacer.stop(), sleep(FAREWELL_MS, undefined, { ref: false })]);
      await bot.presenter.stop();
      bot.courier.stop();
      await client.destroy();
    });

    bot.presenter.restore(await bot.tables.restore(owns));
    listen(client, bot, { commands: COMMANDS, controls: CONTROLS }, shards);
    client.rest.setToken(connection.botToken);
    if (shards.ids.includes(0)) {
      await client.rest.put(Routes.applicationCommands(application.id), {
        body: COMMANDS.map(({ definition }) => definition.toJSON()),
      });
    }
    await Promise.all([once(client, Events.ClientReady), client.login(connection.botToken)]);
    bot.pacer.start();
    cleanUps.push(startDailyPosts(bot));
    if (!application.canReadChat) log.warn(INTENT_OFF);
    return { bot, inviteLink: inviteLink(application.id), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
