import { expect, test, vi } from 'vitest';
import { QueueFullError } from '../../src/base/fair-queue.ts';
import { WorkerPool } from '../../src/base/workers.ts';
import { COSTLY_LIMITS } from '../../src/discord/interactions/costly.ts';
import { MotifStore } from '../../src/store/workshop/motifs.ts';
import { plainPhoto } from '../render/looking.ts';
import { answer, refusal } from '../support/table.ts';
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

test('a repeated import replaces the one that waits, and another file keeps its place', async () => {
  const { harness, ada, release, exported } = await busyServer();
  const importing = (name: string) => ada.command(harness.channel, 'motif import', { file: packFile([motif(name)]) });
  const [first, other, again] = [await importing('sun'), await importing('giraffe'), await importing('sun')];
  expect((await first.answer()).content).toContain('only your newest request');
  release();
  for (const served of [other, again]) expect((await served.answer()).content).toContain('1 motif added');
  expect(JSON.stringify(await exported(ada))).toMatch(/sun.*giraffe/);
});

test('a picture that finds the worker threads’ queue full is answered with a warning', async () => {
  const { harness, ada, run } = await openWorkshop();
  const photo = { name: 'scan.png', bytes: await plainPhoto('red') };
  await run(ada, 'new', { ...KITE, photo });
  vi.spyOn(WorkerPool.prototype, 'run').mockRejectedValueOnce(new QueueFullError());
  const show = () => ada.command(harness.channel, 'motif show', { name: KITE.name });
  expect(await refusal(show())).toContain('Too many requests');
  expect((await answer(show())).picture).toBeDefined();
});

test('a burst shares one read of a server’s list, but not one that has begun', async () => {
  const { harness } = await openWorkshop();
  const list = () => new MotifStore(harness.running.store.database).listings(harness.guild.id);
  const burst = [list(), list(), list()];
  await Promise.resolve();
  const [first, second, third, late] = await Promise.all([...burst, list()]);
  expect([second === first, third === first, late === first]).toEqual([true, true, false]);
});
