// The doctor's checks of Discord. But for the trial in a channel they are plain reads, and they use up none of the day's connections.
import {
  PermissionsBitField,
  RateLimitError,
  type REST,
  type RESTAPIPartialCurrentUserGuild,
  Routes,
} from 'discord.js';
import { describeSkew, NOTABLE_SKEW_MS, SYNCHRONISE } from '../../discord/discord-clock.ts';
import { inviteLink, PERMISSIONS } from '../../discord/permissions.ts';
import {
  type Application,
  ENDPOINT_SET,
  fetchApplication,
  INTENT_OFF,
  PORTAL,
  restConfigOf,
  restFor,
} from '../../discord/rest/application.ts';
import { permissionNames } from '../../views/refusal.ts';
import { sayIn } from '../../views/words.ts';
import { isLong } from '../long-rate-limits.ts';
import { startDelay } from '../session-limits.ts';
import type { HostSettings } from '../settings.ts';
import { checkChannel } from './channel.ts';
import { type Finding, failed, passed } from './finding.ts';
import { whyUnanswered } from './unanswered.ts';

const GUILDS_PER_PAGE = 200;

export async function checkDiscord(settings: HostSettings, channelId?: string): Promise<Finding[]> {
  if (!settings.token) {
    const remedy = `Get one at ${PORTAL}, under your application, Bot, Reset Token, and put it in .env.`;
    return [failed('token', `DISCORD_TOKEN is not set, so only the playground can run. ${remedy}`)];
  }
  const { options, ...config } = restConfigOf(settings);
  const rest = restFor({ ...config, options: { ...options, timeout: 5000, retries: 1, rejectOnRateLimit: isLong } });
  let application: Application;
  try {
    application = await fetchApplication(rest);
  } catch (error) {
    if (error instanceof RateLimitError) return [failed('rate limit', whyUnanswered(error))];
    return [failed('token', (error as Error).message)];
  }
  const unanswered = (topic: string) => (error: Error) => [failed(topic, whyUnanswered(error))];
  return [
    passed('token', `It belongs to ${printable(application.name)}.`),
    application.canReadChat ? passed('intent', 'Message Content is on.') : failed('intent', INTENT_OFF),
    application.hasInteractionsEndpoint
      ? failed('interactions', ENDPOINT_SET)
      : passed('interactions', 'They come to the bot.'),
    checkInstallLink(application),
    checkSessions(application, settings),
    ...(await checkClock(rest).catch(unanswered('clock'))),
    ...(await checkServers(rest, application.id).catch(unanswered('permissions'))),
    ...(channelId ? await checkChannel(rest, channelId) : []),
  ];
}

function checkInstallLink({ installsWithoutBot }: Application): Finding {
  const remedy = `Add it at ${PORTAL}, under your application, Installation, Guild Install.`;
  return installsWithoutBot
    ? failed('install link', `It lacks the bot scope, so Add App installs the commands without the bot. ${remedy}`)
    : passed('install link', 'The portal offers none that leaves out the bot.');
}

function checkSessions({ gateway }: Application, { shardIds, shardCount }: HostSettings): Finding {
  const limit = gateway.session_start_limit;
  const left = `${limit.remaining} of the day's ${limit.total} are left.`;
  return startDelay(limit, shardIds?.length ?? shardCount ?? gateway.shards) === 0
    ? passed('connections', left)
    : failed('connections', `${left} Something keeps restarting the bot: look in its log.`);
}

async function checkClock(rest: REST): Promise<Finding[]> {
  let drift = Number.NaN;
  rest.once('response', (_request, { headers }) => {
    drift = Date.now() - (Date.parse(headers.get('date') ?? '') + 500);
  });
  await rest.get(Routes.user());
  if (Number.isNaN(drift)) return [passed('clock', 'Not checked: the reply came without a date.')];
  if (Math.abs(drift) <= NOTABLE_SKEW_MS) return [passed('clock', "It agrees with Discord's.")];
  return [
    failed(
      'clock',
      `It is ${describeSkew(drift)}. The games go by Discord's time, but the log doesn't. ${SYNCHRONISE}`,
    ),
  ];
}

async function checkServers(rest: REST, applicationId: string): Promise<Finding[]> {
  const link = inviteLink(applicationId);
  const guilds = await allGuilds(rest);
  if (guilds.length === 0) return [passed('permissions', `The bot is in no server yet. Invite it: ${link}`)];
  const faults = guilds.flatMap(({ id, name, permissions }) => {
    const lacked = new PermissionsBitField(BigInt(permissions)).missing(PERMISSIONS);
    const names = permissionNames(
      sayIn('en'),
      PERMISSIONS.filter((permission) => lacked.includes(permission)),
    );
    const remedy = `Grant that under Server Settings, Roles, or invite it again: ${link}&guild_id=${id}`;
    return names ? [failed('permissions', `In ${printable(name)} the bot lacks ${names}. ${remedy}`)] : [];
  });
  const fine = guilds.length - faults.length;
  const summary = `Complete in ${fine} of ${guilds.length} servers. /crowns-setup shows what one channel overrides.`;
  return fine > 0 ? [passed('permissions', summary), ...faults] : faults;
}

async function allGuilds(rest: REST): Promise<RESTAPIPartialCurrentUserGuild[]> {
  const guilds: RESTAPIPartialCurrentUserGuild[] = [];
  for (;;) {
    const query = new URLSearchParams({ limit: String(GUILDS_PER_PAGE), after: guilds.at(-1)?.id ?? '0' });
    const page = (await rest.get(Routes.userGuilds(), { query })) as RESTAPIPartialCurrentUserGuild[];
    guilds.push(...page);
    if (page.length < GUILDS_PER_PAGE) return guilds;
  }
}

/** Anyone can name a server, and a terminal obeys control characters. */
function printable(name: string): string {
  return `"${name.replace(/\p{Cc}/gu, ' ')}"`;
}
