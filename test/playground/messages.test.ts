import { describe, expect, test } from 'vitest';
import { button, emptyScene, row, scene } from './scene.ts';

const file = (text: string, name = 'board.png') => ({ attachment: Buffer.from(text), name, description: 'A board' });
const embeds = [{ title: 'Board', image: { url: 'attachment://board.png' } }];
const select = (options: number) => ({
  type: 3,
  custom_id: 'select',
  options: Array.from({ length: options }, (_, n) => ({ label: `${n}`, value: `${n}` })),
});
const buttons = (count: number) => Array.from({ length: count }, (_, n) => button(`${n}`));

describe('limits', () => {
  test.each<[string, number, (size: number) => object]>([
    ['content', 2000, (n) => ({ content: 'x'.repeat(n) })],
    ['embeds', 6000, (n) => ({ embeds: [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(n - 4000) }] })],
    ['buttons in a row', 5, (n) => ({ components: [row(...buttons(n))] })],
    ['rows', 5, (n) => ({ components: buttons(n).map((it) => row(it)) })],
    ['options', 25, (n) => ({ components: [row(select(n))] })],
    ['label', 80, (n) => ({ components: [row(button('x'.repeat(n)))] })],
    ['custom id', 100, (n) => ({ components: [row(button('a', { custom_id: 'x'.repeat(n) }))] })],
    ['nonce', 25, (n) => ({ content: 'a', nonce: 'x'.repeat(n) })],
  ])('%s: %i and no more', async (_, limit, body) => {
    const { call, messages, channel } = await emptyScene();
    expect((await call('POST', messages, body(limit))).status).toBe(200);
    expect(await call('POST', messages, body(limit + 1))).toMatchObject({ status: 400, code: 50035 });
    expect(channel.messages).toHaveLength(1);
  });

  test.each([
    ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }, 50035],
    ['a select beside a button', { components: [row(button('a'), select(1))] }, 50035],
    ['a symbol that is no emoji', { components: [row(button('a', { emoji: { name: '↶' } }))] }, 50035],
    ['an empty embed', { embeds: [{}] }, 50035],
    ['blank content', { content: '  ' }, 50006],
  ])('%s is refused', async (_, body, code) => {
    const { call, messages } = await emptyScene();
    expect((await call('POST', messages, body)).code).toBe(code);
  });

  test('a file holds 10 MiB, and its alt text 1,024 characters', async () => {
    const { room, standIn } = await scene();
    await room.send({ files: [{ attachment: Buffer.alloc(10 * 2 ** 20), name: 'a.bin' }] });
    await expect(room.send({ files: [Buffer.alloc(10 * 2 ** 20 + 1)] })).rejects.toMatchObject({ code: 40005 });
    const wordy = { ...file('a'), description: 'x'.repeat(1025) };
    await expect(room.send({ files: [wordy] })).rejects.toMatchObject({ code: 50035 });
    standIn.traffic.pop();
  });
});

test('an edit keeps, adds or replaces files according to `attachments`', async () => {
  const { room, channel, client, messages } = await scene();
  const sent = await room.send({ embeds, files: [file('one')] });
  const board = channel.messages[0]!;
  const contents = () => board.attachments.map(({ bytes }) => String(bytes));
  expect(sent.attachments.size).toBe(0);

  await client.rest.patch(`${messages}/${sent.id}` as any, { body: { content: 'tick', embeds } });
  expect(contents()).toEqual(['one']);
  await client.rest.patch(`${messages}/${sent.id}` as any, { body: {}, files: [{ name: 'board.png', data: 'two' }] });
  expect(contents()).toEqual(['one', 'two']);
  await sent.edit({ files: [file('three')], attachments: [] });
  expect(contents()).toEqual(['three']);
  expect(board.picture).toMatchObject({ name: 'board.png', description: 'A board' });
  expect((await sent.edit({ attachments: [] })).embeds[0].image).toBeNull();
});

test('an attachment URL is signed and expires', async () => {
  const { room, clock } = await scene();
  const { url } = (await room.send({ files: [file('one')] })).attachments.first();
  expect(await (await fetch(url)).text()).toBe('one');
  expect((await fetch(url.split('?')[0])).status).toBe(404);
  clock.ahead = 25 * 3_600_000;
  expect((await fetch(url)).status).toBe(404);
});

test('an edit without allowed_mentions pings, whatever the post said', async () => {
  const { room, channel, guild, fox, owl } = await scene();
  const role = guild.addRole('Painters');
  const content = `@everyone ${fox.mention} ${owl.mention} <@&${role.id}>`;
  const sent = await room.send({ content, allowedMentions: { users: [fox.id] } });
  expect(channel.messages[0]!.pinged).toEqual([fox.id]);
  await sent.edit({ components: [] });
  expect(channel.messages[0]!.pinged).toEqual([fox.id, owl.id, role.id, 'everyone']);
});

test('an enforced nonce returns the first post, for a few minutes', async () => {
  const { room, channel, clock } = await scene();
  const post = (enforceNonce: boolean) => room.send({ content: 'once', nonce: 'n', enforceNonce });
  expect((await post(true)).id).toBe((await post(true)).id);
  await post(false);
  expect(channel.messages).toHaveLength(2);
  clock.ahead = 10 * 60_000;
  await post(true);
  expect(channel.messages).toHaveLength(3);
});

test('the bot lists, reacts to and deletes messages', async () => {
  const { room, channel, guild, fox } = await scene();
  const [first, second] = [fox.say(channel, 'one'), fox.say(channel, 'two')];
  expect((await room.messages.fetch({ limit: 5 })).map((it: any) => it.content)).toEqual(['two', 'one']);
  expect([...(await room.messages.fetch({ after: first.id })).keys()]).toEqual([second.id]);
  await room.messages.react(first.id, '✅');
  expect(first.reactions).toEqual(['✅']);
  expect((await room.messages.fetch({ message: first.id, force: true })).reactions.cache.has('✅')).toBe(true);
  await expect(room.messages.edit(first.id, 'mine')).rejects.toMatchObject({ code: 50005 });
  await expect(room.messages.delete(first.id)).rejects.toMatchObject({ code: 50013 });
  guild.grant('ManageMessages');
  await room.messages.delete(first.id);
  await expect(room.messages.react(first.id, '✅')).rejects.toMatchObject({ code: 10008 });
});

test('a DM channel opens even when the post must fail', async () => {
  const { client, guild, fox, owl } = await scene();
  await client.users.send(fox.id, 'secret');
  expect(fox.dm.visibleTo(fox)).toMatchObject([{ content: 'secret' }]);
  expect(fox.dm.visibleTo(owl)).toEqual([]);
  owl.closeDms();
  await expect((await client.users.createDM(owl.id)).send('secret')).rejects.toMatchObject({ code: 50007 });
  guild.removeMember(fox);
  await expect(client.users.send(fox.id, 'secret')).rejects.toMatchObject({ code: 50278 });
});

test.each([
  ['ViewChannel', 50001],
  ['SendMessages', 50013],
  ['EmbedLinks', 50013],
  ['AttachFiles', 50013],
] as const)('without %s a board is refused, and discord.js knows beforehand', async (permission, code) => {
  const { standIn, room, channel, guild, client } = await scene();
  const known = () => room.permissionsFor(client.user).has(permission);
  const send = () => room.send({ embeds, files: [file('one')] });
  guild.revoke(permission);
  await standIn.until(() => !known());
  await expect(send()).rejects.toMatchObject({ code });
  channel.grant(permission);
  await standIn.until(known);
  await send();
  guild.grant(permission);
  channel.revoke(permission);
  await standIn.until(() => !known());
  await expect(send()).rejects.toMatchObject({ code });
});

test('threads have their own permission, and can be archived, locked and deleted', async () => {
  const { client, channel, guild } = await scene();
  const thread = channel.addThread('side');
  const side: any = await client.channels.fetch(thread.id, { force: true });
  guild.revoke('SendMessages');
  const sent = await side.send('hello');
  thread.archive();
  await expect(sent.edit('late')).rejects.toMatchObject({ code: 50083 });
  await side.send('awake');
  expect(thread.archived).toBe(false);
  thread.lock();
  await expect(side.send('locked')).rejects.toMatchObject({ code: 160005 });
  thread.reopen();
  channel.revoke('SendMessagesInThreads');
  await expect(side.send('denied')).rejects.toMatchObject({ code: 50013 });
  channel.delete();
  await expect(side.send('gone')).rejects.toMatchObject({ code: 10003 });
});

test('the bot can look itself and its servers up', async () => {
  const { client, guild, fox, standIn, call } = await scene();
  expect((await client.application!.fetch()).flags.has('GatewayMessageContentLimited')).toBe(true);
  expect((await call('GET', '/users/@me')).json.id).toBe(standIn.botUser.id);
  expect([...(await client.guilds.fetch()).keys()]).toEqual([guild.id]);
  const seen = await client.guilds.fetch({ guild: guild.id, force: true });
  expect(seen.preferredLocale).toBe('fr');
  expect((await seen.channels.fetch()).size).toBe(1);
  expect((await seen.roles.fetch()).size).toBe(guild.roles.size);
  expect((await seen.members.fetch(fox.id)).permissions.has('ManageGuild')).toBe(true);
});

test('without traffic, memory is bounded and chat does not push out the board', async () => {
  const { standIn, channel, fox, call, messages } = await emptyScene({ keepTraffic: false });
  await call('POST', messages, { content: 'board' });
  for (let n = 0; n < 500; n++) fox.say(channel, `guess ${n}`);
  expect(channel.messages).toHaveLength(31);
  expect(channel.messages[0]!.content).toBe('board');
  expect(standIn.traffic).toEqual([]);
});
