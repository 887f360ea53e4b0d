import { expect, test } from 'vitest';
import { checkTraffic, hasOpenApi } from '../support/openapi.ts';
import { emptyScene, scene } from './scene.ts';

// Stretched, so that no window ends during a test on a busy machine.
const SLOW = { rateLimitScale: 100 };

test('a channel takes five posts, announces its bucket and holds up no other', async () => {
  const { call, messages, guild } = await emptyScene(SLOW);
  const replies = [];
  for (let n = 0; n < 6; n++) replies.push(await call('POST', messages, { content: 'a' }));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429]);
  expect(replies.map(({ headers }) => headers.get('X-RateLimit-Remaining')).join('')).toBe('432100');
  expect(replies[5]!.json.global).toBe(false);
  expect((await call('POST', `/channels/${guild.addChannel('b').id}/messages`, { content: 'a' })).status).toBe(200);
});

test('discord.js follows the headers and meets no 429', async () => {
  const { room, channel, standIn } = await scene({ rateLimitScale: 0.05 });
  await Promise.all(Array.from({ length: 12 }, (_, n) => room.send(`${n}`)));
  expect([channel.messages.length, standIn.statusCounts[429]]).toEqual([12, undefined]);
});

test('the global limit spares interactions, whose tokens have their own', async () => {
  const { call, receive, fox, channel, standIn } = await scene(SLOW);
  while (standIn.traffic.length < 50) expect((await call('GET', '/users/@me')).status).toBe(200);
  expect((await call('GET', '/applications/@me')).json).toMatchObject({ global: true });
  const { seen } = await receive(() => fox.command(channel, 'crowns help'));
  await seen.reply('Fine');
  const original = `/webhooks/${seen.applicationId}/${seen.token}/messages/@original`;
  const statuses = [];
  for (let n = 0; n < 6; n++) statuses.push((await call('PATCH', original, { content: `${n}` })).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test('edits of an old message run out, and so do new DMs', async () => {
  const { call, messages, clock, guild } = await emptyScene(SLOW);
  const { json } = await call('POST', messages, { content: 'a' });
  clock.ahead = 61 * 60_000;
  const codes = [];
  for (let n = 0; n < 4; n++) codes.push((await call('PATCH', `${messages}/${json.id}`, { content: 'b' })).code);
  expect(codes).toEqual([undefined, undefined, undefined, 30046]);
  const open = () => call('POST', '/users/@me/channels', { recipient_id: guild.addMember('Guest').id });
  for (let n = 0; n < 20; n++) expect((await open()).status).toBe(200);
  expect((await open()).code).toBe(40003);
});

test.each([
  [502, 'before', 1],
  [502, 'after', 2],
  ['hang', 'before', 1],
  ['hang', 'after', 2],
  [429, 'before', 1],
] as const)('%s %s a post leaves %i once discord.js has retried, and 1 with a nonce', async (fault, when, posts) => {
  const { standIn, room, channel } = await scene({}, { rest: { timeout: 1500 } });
  const injected = standIn.inject({ fault, when, method: 'POST', path: '/messages' });
  await room.send('plain');
  expect([injected.hits, channel.messages.length]).toEqual([1, posts]);
  standIn.inject({ fault, when, method: 'POST' });
  await room.send({ content: 'guarded', nonce: '1', enforceNonce: true });
  expect(channel.messages).toHaveLength(posts + 1);
});

test('a request that hangs goes on when the fault is lifted', async () => {
  const { standIn, room, channel } = await scene();
  const fault = standIn.inject({ fault: 'hang', path: /messages$/ });
  const sending = room.send('slow');
  await standIn.until(() => fault.hits);
  expect(channel.messages).toEqual([]);
  fault.lift();
  expect((await sending).content).toBe('slow');
});

test('a wait that times out tells what happened last', async () => {
  const { standIn, fox, channel, call, messages } = await emptyScene();
  fox.say(channel, 'boat');
  await call('POST', messages, {});
  await expect(standIn.until(() => false, 'a board', 10)).rejects.toThrow(/a board.*#games Fox: "boat".*50006/s);
});

test.skipIf(!hasOpenApi)("the check against Discord's description catches bad requests and replies", async () => {
  const { standIn, call, messages } = await emptyScene();
  await call('POST', messages, { content: 'fine' });
  const [fine] = standIn.traffic;
  expect(checkTraffic([fine!])).toEqual([]);
  expect(checkTraffic([{ ...fine!, reply: { id: '1' } }])).toEqual([expect.stringContaining('reply body must have')]);
  await call('POST', `${messages}?colour=red`, { content: 5 });
  await call('GET', '/nowhere');
  expect(checkTraffic(standIn.traffic)).toEqual([
    expect.stringContaining('colour is unknown'),
    expect.stringContaining('request body/content must be string'),
    expect.stringContaining('no such route'),
  ]);
});
