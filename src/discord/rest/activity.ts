// Asks Discord who has opened the Activity, and where. Whatever the page itself says of that could be forged.
import {
  type APIActivityInstance,
  type APIUser,
  DefaultRestOptions,
  DefaultUserAgent,
  RequestMethod,
  Routes,
} from 'discord.js';
import { request as httpRequest } from 'undici';
import { failureOf } from './failure.ts';
import type { RestClient } from './rest-client.ts';

export interface OAuthClient {
  id: string;
  secret: string;
  apiUrl: string | undefined;
  /** For each request, with its answer. */
  timeoutMs?: number;
}

export interface Participant {
  user: APIUser;
  guildId: string | null;
  channelId: string;
}

interface Answer {
  status: number;
  text: string;
}

const TIMEOUT_MS = 8000;
const FORM_TYPE = 'application/x-www-form-urlencoded';

/** Undefined if the code is no good, or its user is not in that instance. */
export async function findParticipant(
  restClient: RestClient,
  client: OAuthClient,
  { code, instanceId }: { code: string; instanceId: string },
): Promise<Participant | undefined> {
  const user = await userWith(client, code);
  if (!user) return undefined;
  const request = { method: RequestMethod.Get, fullRoute: Routes.applicationActivityInstance(client.id, instanceId) };
  const instance = await restClient
    .send<APIActivityInstance>({ bucket: 'activity instance', isGlobal: true }, request)
    .catch((error: unknown) => {
      if (failureOf(error) !== 'refused') throw error;
    });
  if (!instance?.users.includes(user.id)) return undefined;
  return { user, guildId: instance.location.guild_id ?? null, channelId: instance.location.channel_id };
}

// Not through the bot's REST client, which takes a 401 to mean that the bot's own token was reset.
async function userWith(
  { id, secret, apiUrl, timeoutMs = TIMEOUT_MS }: OAuthClient,
  code: string,
): Promise<APIUser | undefined> {
  const ask = async (route: string, headers: Record<string, string>, form?: string): Promise<Answer> => {
    const url = `${apiUrl ?? DefaultRestOptions.api}/v${DefaultRestOptions.version}${route}`;
    const { statusCode: status, body } = await httpRequest(url, {
      method: form ? 'POST' : 'GET',
      headers: { 'user-agent': DefaultUserAgent, ...headers },
      body: form,
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status, text: await body.text() };
  };
  const form = new URLSearchParams({ client_id: id, client_secret: secret, grant_type: 'authorization_code', code });
  const exchange = await ask(Routes.oauth2TokenExchange(), { 'content-type': FORM_TYPE }, String(form));
  if (exchange.status === 400) return undefined;
  if (exchange.status === 401) throw new Error('Discord refused DISCORD_CLIENT_SECRET. Copy it again, under OAuth2.');
  const { access_token } = jsonOf<{ access_token: string }>(exchange);
  return jsonOf<APIUser>(await ask(Routes.user(), { authorization: `Bearer ${access_token}` }));
}

function jsonOf<Body>({ status, text }: Answer): Body {
  if (status !== 200) throw new Error(`Discord answered ${status}.`);
  return JSON.parse(text);
}
