import { once } from 'node:events';
import { Events, GatewayDispatchEvents } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/discord/gateway/client.ts';
import { restConfigOf } from '../../src/discord/rest/application.ts';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';

test('discord.js builds no object for a message, and still follows the channels', async () => {
  const standIn = await StandIn.start();
  const guild = standIn.addGuild();
  const [channel, person] = [guild.addChannel('games'), guild.addMember('Fox')];
  const client = createClient(restConfigOf(standIn), { count: 1, ids: [0] }, true);
  onTestFinished(() => client.destroy().then(() => standIn.stop()));
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);

  const heard: string[] = [];
  client.ws.on(GatewayDispatchEvents.MessageCreate, ({ content }) => heard.push(`raw ${content}`));
  client.on(Events.MessageCreate, ({ content }) => heard.push(`built ${content}`));
  const created = once(client, Events.ChannelCreate);
  person.say(channel, 'boat');
  guild.addChannel('more');
  expect((await created)[0].name).toBe('more');
  expect(heard).toEqual(['raw boat']);
});
