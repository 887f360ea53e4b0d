// What Discord tells about the bot before it connects.
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationFlags,
  DiscordAPIError,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { HostError } from '../base/host-error.ts';

export interface Connection {
  botToken: string;
  options: Partial<RESTOptions>;
}

export interface Application {
  id: string;
  name: string;
  canReadChat: boolean;
  gateway: APIGatewayBotInfo;
}

export const PORTAL = 'https://discord.com/developers/applications';
export const WRONG_TOKEN = `Discord refused DISCORD_TOKEN. Get a new one at ${PORTAL}, under your application, Bot, Reset Token.`;
export const INTENT_OFF = `The Message Content intent is off, so players must guess with the Guess button or /guess. To let them type, turn it on at ${PORTAL}, under your application, Bot, and restart.`;

const CHAT_FLAGS = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export async function fetchApplication({ botToken, options }: Connection): Promise<Application> {
  const rest = new REST({ ...options, hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken(botToken);
  try {
    const { id, name, flags } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    return { id, name, canReadChat: (flags & CHAT_FLAGS) !== 0, gateway };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new HostError(WRONG_TOKEN);
    throw new HostError(
      `Could not reach Discord at ${rest.options.api}: ${(error as Error).message}. Check the network, and DISCORD_API_URL if you set it.`,
    );
  }
}
