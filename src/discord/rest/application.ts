// What Discord tells about the bot before it connects.
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationFlags,
  ApplicationIntegrationType,
  DefaultRestOptions,
  DiscordAPIError,
  OAuth2Scopes,
  RateLimitError,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { HostError } from '../../base/host-error.ts';

export interface ReplyHead {
  status: number;
  header(name: string): string | null;
}

/** Told of each request as it leaves. The function that it returns is told of the reply. */
export type RequestWatcher = (url: string) => (reply: ReplyHead) => void;

export interface RestConfig {
  botToken: string;
  /** For discord.js. They call the watchers too. */
  options: Partial<RESTOptions>;
  watchers: readonly RequestWatcher[];
}

export interface Application {
  id: string;
  name: string;
  canReadChat: boolean;
  hasInteractionsEndpoint: boolean;
  /** Whether the portal's install link adds the commands to a server, and not the bot. */
  installsWithoutBot: boolean;
  gateway: APIGatewayBotInfo;
}

export const PORTAL = 'https://discord.com/developers/applications';
export const WRONG_TOKEN = `Discord refused DISCORD_TOKEN. Get a new one at ${PORTAL}, under your application, Bot, Reset Token.`;
export const INTENT_OFF = `The Message Content intent is off, so players must guess with the Guess button or /guess. To let them type, turn it on at ${PORTAL}, under your application, Bot, and restart.`;
export const ENDPOINT_SET = `The application has an Interactions Endpoint URL, so Discord sends every command and button there, and none to the bot. Clear it at ${PORTAL}, under your application, General Information.`;

const CHAT_FLAGS = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export function restConfigOf({ token, apiUrl }: { token?: string; apiUrl?: string }): RestConfig {
  return { botToken: token ?? '', options: apiUrl ? { api: apiUrl } : {}, watchers: [] };
}

/** The same config with one more watcher. */
export function watching({ botToken, options, watchers }: RestConfig, watcher: RequestWatcher): RestConfig {
  const send = options.makeRequest ?? DefaultRestOptions.makeRequest;
  const makeRequest: typeof send = async (url, init) => {
    const onReply = watcher(url);
    const response = await send(url, init);
    onReply({ status: response.status, header: (name) => response.headers.get(name) });
    return response;
  };
  return { botToken, options: { ...options, makeRequest }, watchers: [...watchers, watcher] };
}

/** For a few requests. It leaves no timers behind. */
export function restFor({ botToken, options }: RestConfig): REST {
  return new REST({ ...options, hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken(botToken);
}

export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const { id, name, flags } = application;
    const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    if (!id || !gateway.session_start_limit) throw new Error('the answer is not one of Discord’s');
    return {
      id,
      name,
      canReadChat: (flags & CHAT_FLAGS) !== 0,
      hasInteractionsEndpoint: Boolean(application.interactions_endpoint_url),
      installsWithoutBot: installsWithoutBot(application),
      gateway,
    };
  } catch (error) {
    if (error instanceof RateLimitError) throw error;
    if (error instanceof DiscordAPIError && error.status === 401) throw new HostError(WRONG_TOKEN);
    const { name, message, code } = error as NodeJS.ErrnoException;
    const cause = name === 'AbortError' ? 'it did not answer in time' : message || code;
    throw new HostError(
      `Could not reach Discord at ${rest.options.api}: ${cause}. Check the network, and DISCORD_API_URL if you set it.`,
    );
  }
}

function installsWithoutBot({ custom_install_url, integration_types_config, install_params }: APIApplication): boolean {
  const params =
    integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  return !custom_install_url && params?.scopes.includes(OAuth2Scopes.Bot) === false;
}
