import { expect, test } from 'vitest';
import { COSTLY_LIMITS } from '../../src/discord/interactions/costly.ts';
import { KITE, motif, openWorkshop, packFile, workshopIn } from './support.ts';

/** A server whose turn is taken by a request that lasts until `release`. */
async function busyServer() {
  const workshop = await openWorkshop();
  const { bot, channel } = workshop.harness;
  await workshop.run(workshop.ada, 'new', KITE);
  let release = () => {};
  const occupy = (key: string, task = async () => {}) => void bot.costlyRequests.run(channel.guild!.id, key, task);
  occupy('long', () => new Promise((resolve) => (release = resolve)));
  return { ...workshop, occupy, release: () => release() };
}

test('a repeated export replaces the one that waits, and another server is served meanwhile', async () => {
  const { harness, ada, release } = await busyServer();
  const first = await ada.command(harness.channel, 'motif export');
  const second = await ada.command(harness.channel, 'motif export');
  expect((await first.answer()).content).toContain('only your newest request');

  const guild = harness.standIn.addGuild();
  const other = workshopIn(guild.addChannel('games'));
  const imported = await other.run(guild.addMember('Stranger'), 'import', { file: packFile([motif('sun')]) });
  expect(imported.content).toContain('1 motif added');
  release();
  expect((await second.answer()).attachments.map(({ name }) => name)).toEqual(['ours.json']);
});

test('a full queue answers with a warning, and stores nothing', async () => {
  const { ada, refused, occupy, release, exported } = await busyServer();
  for (let count = 0; count < COSTLY_LIMITS.waitingPerServer; count++) occupy(`more ${count}`);
  expect(await refused(ada, 'import', { file: packFile([motif('sun')]) })).toContain('Too many requests');
  release();
  expect(JSON.stringify(await exported(ada))).not.toContain('sun');
});
