// Whether the bot may connect: now, later, or not until the host has fixed something.
import { type APIGatewaySessionStartLimit, type Client, Events, GatewayCloseCodes } from 'discord.js';
import { type Clock, sleep } from '../base/clock.ts';
import { HostError } from '../base/host-error.ts';
import type { Log } from '../base/log.ts';
import { PORTAL, type RestConfig, WRONG_TOKEN, watching } from '../discord/rest/application.ts';

export type OnFatal = (error: HostError) => void;

const FATAL_CLOSE_REASONS: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.ShardingRequired]: 'The bot has too many servers for its shards. Raise SHARD_COUNT, or unset it.',
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.DisallowedIntents]: `The Message Content intent has been turned off. Start the bot again to play without it, or turn it on at ${PORTAL}.`,
};

/** discord.js doesn't reconnect after these, and the bot would run on without events. */
export function watchGateway(client: Client, onFatal: OnFatal): void {
  client.on(Events.ShardDisconnect, ({ code }) =>
    onFatal(
      new HostError(FATAL_CLOSE_REASONS[code] ?? `Discord closed the connection for good, with the code ${code}.`),
    ),
  );
}

/** The same config, which also reports when Discord refuses the bot's token. */
export function watchingToken(config: RestConfig, onFatal: OnFatal): RestConfig {
  return watching(config, (url) => ({ status }) => {
    // An interaction's own token gets a 401 too, once it has expired.
    if (status === 401 && !/\/(webhooks|interactions)\//.test(url)) onFatal(new HostError(WRONG_TOKEN));
  });
}

/**
 * How long to wait before connecting. Discord resets the token of a bot that uses up its day's sessions.
 * So once half are gone the rest are spread over the day, however fast something restarts the bot.
 */
export function startDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  if (remaining - shards >= total / 2) return 0;
  const spareForReconnects = total / 20;
  const starts = Math.floor((remaining - spareForReconnects) / shards);
  return Math.ceil(reset_after / Math.max(1, starts));
}

export async function waitForSessions(
  limit: APIGatewaySessionStartLimit,
  shards: number,
  { clock, log }: { clock: Clock; log: Log },
): Promise<void> {
  const delay = startDelay(limit, shards);
  if (delay === 0) return;
  log.warn(
    `Only ${limit.remaining} of Discord's ${limit.total} connections a day are left, so this start waits ${Math.ceil(delay / 1000)} s. Look in the log for why the bot keeps restarting.`,
  );
  await sleep(clock, delay);
}
