// A stand-in with one server and a bare discord.js client, whose handler each test sets.
import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Partials, SlashCommandBuilder } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/playground/stand-in/stand-in.ts';
import { checkTraffic } from '../support/openapi.ts';

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
export const INTENTS = [Guilds, GuildMessages, DirectMessages, MessageContent];

const described = (name: string) => (part: any) => part.setName(name).setDescription(`The ${name}`);

export const COMMANDS = [
  new SlashCommandBuilder()
    .setName('crowns')
    .setDescription('Play')
    .addSubcommand((play) =>
      described('play')(play)
        .addIntegerOption((it: any) => described('seconds')(it).setMinValue(15).setMaxValue(600))
        .addStringOption((it: any) =>
          described('mode')(it).addChoices({ name: 'Co-op', value: 'coop' }, { name: 'Two teams', value: 'teams' }),
        )
        .addStringOption((it: any) => described('deck')(it).setAutocomplete(true))
        .addBooleanOption(described('pencil')),
    )
    .addSubcommand(described('help'))
    .addSubcommand(described('solo')),
  new SlashCommandBuilder()
    .setName('setup')
    .setDescription('Set up')
    .setDefaultMemberPermissions(32)
    .setContexts(0)
    .addUserOption(described('player'))
    .addChannelOption(described('channel'))
    .addRoleOption(described('role'))
    .addAttachmentOption(described('file')),
  new SlashCommandBuilder()
    .setName('guess')
    .setDescription('Guess')
    .addStringOption((it) => described('text')(it).setRequired(true)),
].map((command) => command.toJSON());

export const button = (label: string, more = {}) => ({ type: 2, style: 1, label, custom_id: `id:${label}`, ...more });
export const row = (...components: object[]): any => ({ type: 1, components });

export function newClient(standIn: StandIn, options: any = {}) {
  const client = new Client({
    intents: INTENTS,
    partials: [Partials.Channel, Partials.Message],
    ...options,
    rest: { api: standIn.apiUrl, ...options.rest },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function connect(standIn: StandIn, options: any = {}) {
  const client = newClient(standIn, options);
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
  return client;
}

export async function emptyScene(options: StandInOptions = {}) {
  const clock = { ahead: 0 };
  const standIn = await StandIn.start({ now: () => Date.now() + clock.ahead, rateLimitScale: 0, ...options });
  onTestFinished(() => standIn.stop());
  const guild = standIn.addGuild({ name: 'Castle', locale: 'fr' });
  const channel = guild.addChannel('games');
  const fox = guild.addMember('Fox', { permissions: ['ManageGuild'] });
  const owl = guild.addMember('Owl');

  /** A request without discord.js's checks, queue and retries. */
  async function call(method: string, path: string, body?: unknown, token = standIn.token) {
    const headers = { Authorization: `Bot ${token}`, 'Content-Type': 'application/json' };
    const response = await fetch(`${standIn.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
    const json: any = response.status === 204 ? undefined : await response.json();
    return { status: response.status, code: json?.code, json, headers: response.headers };
  }
  return { standIn, guild, channel, fox, owl, clock, call, messages: `/channels/${channel.id}/messages` };
}

export async function scene(options: StandInOptions = {}, clientOptions: any = {}) {
  const empty = await emptyScene(options);
  const client = await connect(empty.standIn, clientOptions);
  await client.application!.commands.set(COMMANDS);
  onTestFinished(() => expect(checkTraffic(empty.standIn.traffic)).toEqual([]));

  /** Does something as a person, and returns both sides of the interaction before the bot has answered. */
  async function receive<Done>(act: () => Promise<Done>) {
    const arrival = once(client, Events.InteractionCreate);
    const done = act();
    const [[seen]] = await Promise.race([Promise.all([arrival]), done.then(() => Promise.all([arrival]))]);
    return { seen: seen as any, done };
  }
  return { ...empty, client, receive, room: client.channels.cache.get(empty.channel.id) as any };
}
