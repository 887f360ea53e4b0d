// Starts the bot step by step, and stops it in the reverse order.

import { type Client, Events, Status } from 'discord.js';
import { COMMANDS, CONTROLS } from '../../commands/index.ts';
import { type HostClock, systemClock } from '../base/clock.ts';
import { HostError } from '../base/host-error.ts';
import type { Log } from '../base/log.ts';
import type { Bot } from '../discord/bot.ts';
import { startDailyPosts } from '../discord/daily/poster.ts';
import { DiscordClock } from '../discord/discord-clock.ts';
import { listen } from '../discord/gateway/events.ts';
import type { BusMessage } from '../discord/gateway/relay/relay.ts';
import type { Shards } from '../discord/gateway/shards.ts';
import { inviteLink } from '../discord/permissions.ts';
import { ENDPOINT_SET, fetchApplication, INTENT_OFF, restConfigOf, restFor } from '../discord/rest/application.ts';
import { registerCommands } from '../discord/rest/register-commands.ts';
import { createServices } from '../service/services.ts';
import { lockData } from '../store/lock.ts';
import type { PostgresBus } from '../store/postgres-bus.ts';
import { Store } from '../store/store.ts';
import { assemble } from './assemble.ts';
import { setAsideDamagedGames } from './damaged-games.ts';
import { learningFromReplies } from './discord-time.ts';
import { trackGuildMembership } from './guild-membership.ts';
import { logLongRateLimits } from './long-rate-limits.ts';
import { Maintenance } from './maintenance.ts';
import type { Metrics } from './metrics.ts';
import { type OnFatal, waitForSessions, watchGateway, watchingToken } from './session-limits.ts';
import type { HostSettings } from './settings.ts';
import { warmUp } from './warm-up.ts';

export interface RunningBot {
  bot: Bot;
  store: Store;
  maintenance: Maintenance;
  inviteLink: string;
  metricsUrl: string | undefined;
  /** Where the live board listens, if there is one. */
  webPort: number | undefined;
  /** Resolves if the bot can't go on, such as when its token has been reset. It must then be stopped. */
  failure: Promise<HostError>;
  stop(): Promise<void>;
}

/** How long a stop waits for requests that are on their way. */
const SHUTDOWN_GRACE_MS = 2000;

export async function startBot(
  settings: HostSettings,
  ownLog: Log,
  hostClock: HostClock = systemClock,
): Promise<RunningBot> {
  /** Run last to first. */
  const cleanUps: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) {
      try {
        await cleanUp();
      } catch (error) {
        ownLog.warn(`A part did not stop cleanly: ${(error as Error).message}`);
      }
    }
  };
  let onFatal: OnFatal = () => {};
  const failure = new Promise<HostError>((resolve) => {
    onFatal = resolve;
  });

  try {
    const metrics = await serveMetrics(settings);
    cleanUps.push(() => metrics?.stop());
    const log = metrics?.counting(ownLog) ?? ownLog;

    // The first reply sets the clock, before any stored game is looked at.
    const clock = new DiscordClock(hostClock, log);
    const restConfig = learningFromReplies(watchingToken(restConfigOf(settings), onFatal), clock);
    const application = await fetchApplication(logLongRateLimits(restFor(restConfig), clock, log));
    const count = settings.shardCount ?? application.gateway.shards;
    const shards: Shards = { count, ids: settings.shardIds ?? Array.from({ length: count }, (_, id) => id) };

    // The lock comes first, so that no migration runs under a copy that is still playing.
    cleanUps.push(await lockData(settings, shards, onFatal));
    const store = await Store.open(settings);
    cleanUps.push(() => store.close());
    warmUp(log);
    await waitForSessions(application.gateway.session_start_limit, shards.ids.length, { clock, log });

    const bus = await openBus(settings, store, shards, log);
    const services = { ...createServices(store, clock, log), clock };
    const links = { privacy: settings.privacyUrl, terms: settings.termsUrl };
    const { live, apiUrl } = settings;
    const liveBoard = live && { url: live.publicUrl, hasActivity: !!live.clientSecret };
    const { bot, client } = assemble(services, restConfig, shards, application.canReadChat, bus, links, liveBoard);
    cleanUps.push(async () => {
      await bot.tables.stop();
      // The rest can hang on Discord until the stop is cut short. Closing the store tries again, and reports a failure.
      await store.checkpoint().catch(() => {});
      await new Promise<void>((resolve) => {
        const cancelTimeout = clock.after(SHUTDOWN_GRACE_MS, resolve);
        bot.pacer.stop().finally(cancelTimeout).then(resolve, resolve);
      });
      await bot.presenter.stop();
      bot.restClient.stop();
      await client.destroy();
    });
    await setAsideDamagedGames(bot, store);
    bot.presenter.restore(await bot.tables.restore(bot.owns));
    const liveParts = { bot, store, shards, application: { id: application.id, apiUrl } };
    const web = live && (await (await import('./live-board.ts')).startLiveBoard(live, liveParts));
    cleanUps.push(() => web?.stop());
    cleanUps.push(listen(client, bot, { commands: COMMANDS, controls: CONTROLS }, shards));
    watchGateway(client, onFatal);
    const presence = trackGuildMembership(client, bot, count);

    const registerFor = bot.owns(null) ? application.id : undefined;
    const loginError = await Promise.race([failure, logIn(client, restConfig.botToken, registerFor)]);
    if (loginError) throw loginError;
    bot.pacer.start();
    await bus?.receive(shards.ids);
    // It closes first, so that no message arrives at a table that has stopped.
    cleanUps.push(() => bus?.stop());
    cleanUps.push(startDailyPosts(bot));
    const maintenance = new Maintenance(bot, settings, presence);
    cleanUps.push(() => maintenance.stop());
    void maintenance.run();

    const isConnected = (): boolean => client.ws.shards.every(({ status }) => status === Status.Ready);
    if (metrics) metrics.watched = { bot, isConnected, ping: () => store.ping() };
    if (!application.canReadChat) log.warn(INTENT_OFF);
    if (application.hasInteractionsEndpoint) log.warn(ENDPOINT_SET);
    return {
      bot,
      store,
      maintenance,
      inviteLink: inviteLink(application.id),
      metricsUrl: metrics?.url,
      webPort: web?.port,
      failure,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function serveMetrics({ metricsPort, metricsHost = '127.0.0.1' }: HostSettings): Promise<Metrics | undefined> {
  if (metricsPort === undefined) return undefined;
  const metrics = new (await import('./metrics.ts')).Metrics();
  await metrics.listen(metricsPort, metricsHost);
  return metrics;
}

/** Only a process that shares the shards with others needs it. */
async function openBus(
  { databaseUrl }: HostSettings,
  store: Store,
  shards: Shards,
  log: Log,
): Promise<PostgresBus<BusMessage> | undefined> {
  if (!databaseUrl || shards.ids.length === shards.count) return undefined;
  return new (await import('../store/postgres-bus.ts')).PostgresBus(databaseUrl, store.database, log);
}

/** One process registers the commands for all. Resolves to the error, if there is one. */
async function logIn(client: Client, token: string, registerFor: string | undefined): Promise<HostError | undefined> {
  const definitions = COMMANDS.map(({ definition }) => definition.toJSON());
  try {
    if (registerFor) await registerCommands(client.rest.setToken(token), registerFor, definitions);
    const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
    await Promise.all([ready, client.login(token)]);
    return undefined;
  } catch (error) {
    return new HostError(`Could not connect to Discord: ${(error as Error).message}. Try again in a minute.`);
  }
}
