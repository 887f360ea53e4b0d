import { once } from 'node:events';
import { type Client, Events, GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect, emptyScene, INTENTS, newClient, scene } from './scene.ts';

function listen(client: Client) {
  const heard: string[] = [];
  client.on(Events.MessageCreate, (message) => heard.push(message.content));
  return heard;
}

test('messages arrive with their time, edits and deletions', async () => {
  const { client, channel, fox, room } = await scene();
  const at = Date.now() - 5000;
  const said = fox.say(channel, 'boat', { at });
  const [seen] = await once(client, Events.MessageCreate);
  expect([seen.content, seen.createdTimestamp, seen.member.displayName]).toEqual(['boat', at, 'Fox']);
  fox.edit(said, 'ship', { at: at + 1 });
  const [, edited] = await once(client, Events.MessageUpdate);
  expect([edited.content, edited.editedTimestamp]).toEqual(['ship', at + 1]);
  said.delete();
  expect((await once(client, Events.MessageDelete))[0].id).toBe(said.id);
  channel.webhookSays('Fox', 'boat');
  expect((await once(client, Events.MessageCreate))[0].webhookId).not.toBeNull();
  const [[echo]] = await Promise.all([once(client, Events.MessageCreate), room.send('mine')]);
  expect(echo.author.id).toBe(client.user!.id);
});

test('without Message Content, asking closes with 4014 and only DMs and mentions are readable', async () => {
  const { standIn, channel, fox } = await emptyScene({ messageContent: false });
  await expect(newClient(standIn).login(standIn.token)).rejects.toThrow(/disallowed intents/i);
  const heard = listen(await connect(standIn, { intents: INTENTS.slice(0, 3) }));
  fox.say(channel, 'boat');
  fox.say(channel, standIn.botUser.mention);
  fox.say(fox.dm, '1-2');
  await standIn.until(() => heard.length === 3);
  expect(heard).toEqual(['', standIn.botUser.mention, '1-2']);
});

test('events need their intent and a visible channel', async () => {
  const { standIn, guild, channel, fox } = await emptyScene();
  const hidden = guild.addChannel('hidden');
  hidden.revoke('ViewChannel');
  const heard = listen(
    await connect(standIn, { intents: INTENTS.filter((it) => it !== GatewayIntentBits.DirectMessages) }),
  );
  fox.say(fox.dm, 'dm');
  fox.say(hidden, 'hidden');
  fox.say(channel, 'public');
  await standIn.until(() => heard.length > 0);
  expect(heard).toEqual(['public']);
});

test('a wrong token gets 401, and 4004 on the gateway', async () => {
  const { standIn, call } = await emptyScene();
  await expect(newClient(standIn).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket((await call('GET', '/gateway/bot')).json.url);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('a resumed connection replays what it missed', async () => {
  const { standIn, client, channel, fox } = await scene();
  const heard = listen(client);
  standIn.dropGateway({ downMs: Number.POSITIVE_INFINITY });
  fox.say(channel, 'missed');
  expect(standIn.gateway.connectedShards).toEqual([]);
  standIn.restoreGateway();
  await standIn.until(() => heard.length > 0);
  expect([heard, standIn.gateway.resumes, standIn.gateway.identifies]).toEqual([['missed'], 1, 1]);
});

test('a silent drop is found out by the heartbeat', async () => {
  const { standIn, client, channel, fox } = await scene({ heartbeatMs: 300 });
  const heard = listen(client);
  standIn.dropGateway({ silent: true });
  fox.say(channel, 'missed');
  await standIn.until(() => heard.length > 0);
  expect(standIn.gateway.resumes).toBeGreaterThan(0);
});

test('a new session gets no replay, and no word of a server that it lost', async () => {
  const { standIn, client, channel, fox } = await scene();
  const heard = listen(client);
  const other = standIn.addGuild();
  standIn.dropGateway({ resumable: false, downMs: 200 });
  fox.say(channel, 'lost');
  other.removeBot();
  const [{ guilds }] = await once(client.ws as any, 'READY');
  fox.say(channel, 'heard');
  await standIn.until(() => heard.length > 0);
  expect([heard, guilds.length]).toEqual([['heard'], 1]);
});

test("a server's events reach its shard, and DMs reach shard 0", async () => {
  const { standIn, fox } = await emptyScene({ shards: 2 });
  const far = standIn.addGuild({ shard: 1 });
  const channel = far.addChannel('far');
  far.addMember(fox);
  const zero = listen(await connect(standIn, { shards: [0], shardCount: 2 }));
  const client = await connect(standIn, { shards: [1], shardCount: 2 });
  const one = listen(client);
  fox.say(channel, 'far');
  fox.say(fox.dm, 'dm');
  fox.say(channel, 'far again');
  await standIn.until(() => zero.length + one.length === 3);
  expect([zero, one]).toEqual([['dm'], ['far', 'far again']]);
  far.removeBot();
  expect((await once(client, Events.GuildDelete))[0].id).toBe(far.id);
});
