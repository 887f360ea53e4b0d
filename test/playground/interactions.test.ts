import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { button, COMMANDS, emptyScene, row, scene } from './scene.ts';

test('a command arrives with its options, and is answered in private', async () => {
  const { receive, fox, owl, channel, room } = await scene();
  const { seen, done } = await receive(() => fox.command(channel, 'crowns play', { seconds: 30, pencil: false }));
  expect([seen.options.getSubcommand(), seen.options.getInteger('seconds')]).toEqual(['play', 30]);
  expect([seen.options.getBoolean('pencil'), seen.guildLocale]).toEqual([false, 'fr']);
  expect([seen.appPermissions.has('AttachFiles'), seen.memberPermissions.has('ManageGuild')]).toEqual([true, true]);

  const files = [{ attachment: Buffer.from('png'), name: 'sheet.png' }];
  const { resource } = await seen.reply({ content: 'Psst', files, flags: MessageFlags.Ephemeral, withResponse: true });
  const reply = (await done).reply!;
  expect([reply.id, String(reply.picture?.bytes)]).toEqual([resource.message.id, 'png']);
  expect([channel.visibleTo(fox).length, channel.visibleTo(owl).length]).toEqual([1, 0]);
  await expect(room.messages.edit(reply.id, 'no')).rejects.toMatchObject({ code: 10008 });
  await seen.editReply('Edited');
  expect(reply.content).toBe('Edited');
});

test('options that point at things come resolved', async () => {
  const { receive, fox, owl, channel, guild } = await scene();
  const file = { name: 'pack.json', bytes: Buffer.from('{}') };
  const role = guild.addRole('Painters');
  const { seen } = await receive(() => fox.command(channel, 'setup', { player: owl, channel, role, file }));
  await seen.deferReply();
  expect(seen.options.getMember('player').displayName).toBe('Owl');
  expect([seen.options.getChannel('channel').name, seen.options.getRole('role').name]).toEqual(['games', 'Painters']);
  expect(await (await fetch(seen.options.getAttachment('file').url)).text()).toBe('{}');
});

test("what Discord's app would not send is refused", async () => {
  const { fox, owl, channel } = await scene();
  await expect(fox.command(channel, 'crowns')).rejects.toThrow('no command /crowns');
  await expect(fox.command(channel, 'crowns play', { seconds: 14 })).rejects.toThrow('15 at least');
  await expect(fox.command(channel, 'crowns play', { seconds: '30' })).rejects.toThrow('a whole number');
  await expect(fox.command(channel, 'crowns play', { mode: 'duel' })).rejects.toThrow('one of coop, teams');
  await expect(fox.command(channel, 'crowns play', { speed: 1 })).rejects.toThrow('no option speed');
  await expect(fox.command(channel, 'guess')).rejects.toThrow('needs the option text');
  await expect(fox.command(channel, 'setup', { player: channel })).rejects.toThrow('a user');
  await expect(fox.command(fox.dm, 'setup')).rejects.toThrow('a DM');
  await expect(owl.command(channel, 'setup')).rejects.toThrow('lacks the permission');
});

test('a late first response is 10062, and a second one 40060', async () => {
  const { receive, fox, channel, call, standIn } = await scene();
  const { seen } = await receive(() => fox.command(channel, 'crowns help'));
  expect((await call('POST', `/webhooks/${seen.applicationId}/${seen.token}`, { content: 'a' })).code).toBe(10015);
  await seen.reply('First');
  expect((await call('POST', `/interactions/${seen.id}/${seen.token}/callback`, { type: 5 })).code).toBe(40060);

  standIn.world.settings.acknowledgeMs = 500;
  const late = await receive(() => fox.command(channel, 'crowns help'));
  await expect(late.done).rejects.toThrow("didn't acknowledge");
  await expect(late.seen.reply('Late')).rejects.toMatchObject({ code: 10062 });
});

test('a deferred reply is filled in and followed up, until its token is 15 minutes old', async () => {
  const { receive, fox, channel, clock } = await scene();
  const { seen, done } = await receive(() => fox.command(channel, 'crowns help'));
  await seen.deferReply();
  const interaction = await done;
  expect(interaction.reply!.loading).toBe(true);
  const [answer] = await Promise.all([interaction.answer(), seen.editReply('Ready')]);
  expect(answer.content).toBe('Ready');
  const more = await seen.followUp('More');
  clock.ahead = 14 * 60_000;
  await seen.editReply({ message: more.id, content: 'Most' });
  expect(interaction.followUps).toMatchObject([{ content: 'Most' }]);
  await seen.deleteReply(more.id);
  expect(channel.messages).toHaveLength(1);
  clock.ahead = 15 * 60_000;
  await expect(seen.editReply('Late')).rejects.toMatchObject({ code: 50027 });
});

test('a press updates its message, and a snapshot keeps a stale button', async () => {
  const { receive, fox, client } = await scene();
  await client.users.send(fox.id, { content: 'Sheet', components: [row(button('Ready', { emoji: { name: '👑' } }))] });
  const sheet = fox.dm.messages[0]!;
  const old = sheet.snapshot();
  const { seen } = await receive(() => fox.press(sheet, '👑'));
  expect([seen.customId, seen.inGuild()]).toEqual(['id:Ready', false]);
  await seen.update({ content: 'Go', components: [] });
  await expect(fox.press(sheet, 'Ready')).rejects.toThrow('no button Ready');

  const stale = await receive(() => fox.press(old, 'Ready'));
  await stale.seen.deferUpdate();
  await stale.seen.editReply('Through @original');
  expect([old.content, sheet.content, (await stale.done).reply]).toEqual(['Sheet', 'Through @original', undefined]);
});

test('selects carry values and people', async () => {
  const { receive, fox, owl, room, channel } = await scene();
  const words = { type: 3, custom_id: 'words', placeholder: 'Accept', options: [{ label: 'Boat', value: 'b' }] };
  await room.send({ components: [row(words), row({ type: 5, custom_id: 'who' })] });
  const message = channel.messages[0]!;
  const word = await receive(() => fox.select(message, 'Accept', ['Boat']));
  await word.seen.deferUpdate();
  const who = await receive(() => fox.select(message, 'who', [owl]));
  await who.seen.deferUpdate();
  expect([word.seen.values, who.seen.members.first().displayName]).toEqual([['b'], 'Owl']);
  await expect(fox.select(message, 'words', ['Car'])).rejects.toThrow('no option Car');
});

test('a modal takes both forms of text input, and cannot answer a modal', async () => {
  const { receive, fox, channel, call } = await scene();
  const input = (custom_id: string) => ({ type: 4, style: 1, custom_id, max_length: 5 });
  const components = [row({ ...input('a'), label: 'Name' }), { type: 18, label: 'Points', component: input('b') }];
  const data = { custom_id: 'form', title: 'Motif', components };
  const opening = await receive(() => fox.command(channel, 'crowns help'));
  await opening.seen.showModal(data);
  const { modal } = await opening.done;
  await expect(fox.submit(modal, { a: 'too long', b: 'x' })).rejects.toThrow('1 to 5 characters');

  const { seen } = await receive(() => fox.submit(modal, { Name: 'boat', b: 'A1' }));
  expect([seen.fields.getTextInputValue('a'), seen.fields.getTextInputValue('b')]).toEqual(['boat', 'A1']);
  const callback = `/interactions/${seen.id}/${seen.token}/callback`;
  expect((await call('POST', callback, { type: 9, data })).code).toBe(50035);
  expect((await call('POST', callback, { type: 6 })).code).toBe(50035);
  await seen.reply('Saved');
});

test('autocomplete returns 25 choices at most', async () => {
  const { receive, fox, channel, standIn } = await scene();
  const { seen, done } = await receive(() => fox.autocomplete(channel, 'crowns play', { deck: 'an' }));
  const choices = Array.from({ length: 26 }, (_, n) => ({ name: `${n}`, value: `${n}` }));
  expect(seen.options.getFocused()).toBe('an');
  await expect(seen.respond(choices)).rejects.toMatchObject({ code: 50035 });
  standIn.traffic.pop();
  await seen.respond(choices.slice(1));
  expect((await done).choices).toHaveLength(25);
});

const option = (name: string, more = {}) => ({ type: 3, name, description: 'x'.repeat(100), ...more });
const many = (count: number, more = {}) => Array.from({ length: count }, (_, n) => option(`o${n}`, more));

test.each([
  ['26 options', { options: many(26) }],
  ['more than 8,000 characters', { options: many(9, { type: 1, options: many(9) }) }],
  ['an upper-case name', { name: 'Crowns' }],
  ['a required option after an optional one', { options: [option('a'), option('b', { required: true })] }],
  ['an unknown locale', { description_localizations: { en: 'Play' } }],
  ['a long translation', { description_localizations: { de: 'x'.repeat(101) } }],
])('a command with %s is refused', async (_, change) => {
  const { call, standIn } = await emptyScene();
  const path = `/applications/${standIn.botUser.id}/commands`;
  expect((await call('PUT', path, COMMANDS)).status).toBe(200);
  expect((await call('PUT', path, [{ name: 'a', description: 'b', ...change }])).code).toBe(50035);
  expect(standIn.commands).toHaveLength(COMMANDS.length);
});
