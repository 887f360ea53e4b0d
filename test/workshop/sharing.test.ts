import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkPack } from '../../src/cli/check-pack.ts';
import { PHOTO_SIZE } from '../../src/motifs/photo.ts';
import { plainPhoto } from '../render/looking.ts';
import { temporaryFolder } from '../support/bot-harness.ts';
import { KITE, motif, openWorkshop, packFile, photoIn, upload, workshopIn } from './support.ts';

const MIB = 2 ** 20;

async function twoServers() {
  const workshop = await openWorkshop();
  const guild = workshop.harness.standIn.addGuild();
  const channel = guild.addChannel('games');
  return { ...workshop, stranger: guild.addMember('Stranger'), channel, other: workshopIn(channel) };
}

const many = (count: number, prefix = 'motif') => Array.from({ length: count }, (_, n) => motif(`${prefix} ${n}`));

test('packs round-trip between two servers byte for byte, and a second import doubles nothing', async () => {
  const { ada, ben, run, stranger, other } = await twoServers();
  const photo = upload('scan.jpg', await photoIn('red').jpeg().toBuffer());
  const chat = motif('', { answers: { fr: ['chat'], de: ['Katze, klein', 'Mieze'] }, domain: 'animals' });
  await run(ada, 'import', { file: packFile([chat, { ...chat, strokes: 'ring 1' }], { name: 'Été' }) });
  await run(ada, 'new', KITE);
  await run(ben, 'new', { name: 'sun', points: 'A1 B2', photo });

  const contents = (files: { name: string; bytes: Buffer }[]) => files.map(({ name, bytes }) => [name, `${bytes}`]);
  const sent = await run(ben, 'export');
  expect(sent.ephemeralTo).toBe(ben);
  expect(sent.attachments.map(({ name }) => name)).toEqual(['ours.json', 'ete.json']);
  for (const report of ['2 motifs added', '0 motifs added · 2 already there']) {
    for (const file of sent.attachments)
      expect((await other.run(stranger, 'import', { file })).content).toContain(report);
    expect(contents((await other.run(stranger, 'export')).attachments)).toEqual(contents(sent.attachments));
  }
});

test('a pack beyond 10 MiB comes in several files, which together restore it', async () => {
  const { harness, ada, run, stranger, other, channel } = await twoServers();
  const noise = await sharp(randomBytes(240 * 180 * 3), { raw: { width: 240, height: 180, channels: 3 } })
    .resize({ ...PHOTO_SIZE, fit: 'fill' })
    .webp({ quality: 20 })
    .toBuffer();
  const count = Math.ceil((4.2 * MIB) / noise.length);
  for (const half of ['a', 'b']) {
    const motifs = many(count, half).map((each) => ({ ...each, photo: noise.toString('base64') }));
    await run(ada, 'import', { file: packFile(motifs) });
  }

  const interaction = await ada.command(harness.channel, 'motif export');
  await harness.standIn.until(() => interaction.followUps.length > 0, 'the second file', 30_000);
  const messages = [interaction.reply!, ...interaction.followUps];
  expect(messages.map(({ ephemeralTo }) => ephemeralTo)).toEqual([ada, ada]);
  const files = messages.flatMap(({ attachments }) => attachments);
  expect(files.map(({ name }) => name)).toEqual(['ours.json', 'ours-2.json']);
  expect(files[0]!.bytes.length).toBeGreaterThan(9.8 * MIB);
  for (const file of files) await other.run(stranger, 'import', { file });
  const restored = await harness.bot.workshop.library.list(channel.guild!.id, 'ours');
  expect(restored.ok && restored.value.filter(({ photoId }) => photoId).length).toBe(2 * count);
});

test('import and check-pack read every form alike', async () => {
  const { ada, run, exported } = await openWorkshop();
  const egg = { answers: { fr: ['œuf', 'coco'] }, domain: 'food', points: 'H2 H10', strokes: 'circle 1 2, dot 1' };
  const json = JSON.stringify({ format: 1, motifs: [egg] }, null, 2);
  const table = (between: string) =>
    [
      ['Our motifs'],
      [],
      ['Strokes', ' NAME ', 'Domain', 'Language', 'points'],
      [],
      ['"circle 1 2, dot 1"', '"œuf, coco"', 'food', 'FR', ' h2 h10 '],
    ]
      .map((cells) => cells.join(between))
      .join('\r\n');
  const windows1252 = (text: string) => Buffer.from(text.replace('œ', '\x9c'), 'latin1');
  const files = [
    upload('clean.json', json),
    upload('bom.json', `\ufeff${json.replaceAll('\n', '\r\n')}`),
    upload('utf16.json', Buffer.from(`\ufeff${json}`, 'utf16le')),
    upload('windows.json', windows1252(json)),
    upload('loose.json', `// Ours\n${json.replace('H2 H10', ' h2  h10').replace('dot 1"', 'dot 1", /* done */')}`),
    upload('commas.csv', table(',')),
    upload('excel.csv', windows1252(table(';'))),
    upload('unicode.tsv', Buffer.from(`\ufeff${table('\t')}`, 'utf16le')),
  ];
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const folder = temporaryFolder();
  for (const file of files) {
    await run(ada, 'import', { file, pack: file.name });
    expect((await exported(ada, { pack: file.name })).motifs, file.name).toEqual([egg]);
    writeFileSync(join(folder, file.name), file.bytes);
    expect(await checkPack(join(folder, file.name)), file.name).toBe(0);
  }
});

test('one bad motif refuses the whole file, and the refusal says where and why', async () => {
  const { ada, run, refused } = await openWorkshop();
  const png = await photoIn('red').png().toBuffer();
  const second = (change: object) => packFile([motif('good', { photo: png.toString('base64') }), motif('bad', change)]);
  const cases: [ReturnType<typeof upload>, RegExp][] = [
    [second({ points: 'A1 B1 C1 D1 E1 F1 G1 H1 I1' }), /Motif 2 “bad”, line 20, points: .*at most 8 points/],
    [second({ points: 'A1 B2 Z9' }), /Motif 2 “bad”, line 20, points: Z9 is off the grid/],
    [second({ strokes: '1-4' }), /Motif 2 “bad”, line 21, strokes: “1-4” names point 4/],
    [second({ answers: { en: [] } }), /Motif 2, line 15, answers: The answer is empty/],
    [second({ photo: png.subarray(0, 200).toString('base64') }), /Motif 2 “bad”, photo: The photo is damaged/],
    [upload('a.csv', 'name,points,strokes\ngood,A1 B2,1-2\nbad,A1 B2,1-3'), /Motif 2 “bad”, line 3, strokes/],
    [packFile([motif('good')], { format: 2 }), /format: The pack has format 2/],
    [upload('pack.json', png), /a file of the type PNG/],
    [upload('pack.json', '{ "motifs": ['), /The JSON breaks off/],
    [packFile(many(2001)), /more than 2,000 motifs/],
  ];
  for (const [file, cause] of cases) expect(await refused(ada, 'import', { file })).toMatch(cause);
  expect((await run(ada, 'list')).content).toContain('no motifs');
});

test('a server holds 2,000 motifs, even when two imports race, and a full one still takes a mended file', async () => {
  const { harness, ada, ben, run, refused } = await openWorkshop();
  const racing = [ada, ben].map(async (person, index) => {
    const options = { file: packFile(many(1200)), pack: `race ${index}` };
    return (await (await person.command(harness.channel, 'motif import', options)).answer()).content;
  });
  expect((await Promise.all(racing)).sort()).toEqual([
    expect.stringMatching(/^⚠️.*2,000 motifs at most.*room for 800 more/),
    expect.stringContaining('1200 motifs added'),
  ]);
  await run(ada, 'import', { file: packFile(many(800)) });
  expect(await refused(ada, 'new', KITE)).toContain('room for 0 more');
  // Had the photo been decoded, the refusal would have been about it.
  const damaged = (await plainPhoto('red')).subarray(0, 100).toString('base64');
  expect(await refused(ada, 'import', { file: packFile([motif('new', { photo: damaged })]) })).toContain('room for 0');
  const mended = packFile(many(800).with(7, motif('motif 7', { strokes: 'ring 2' })));
  expect((await run(ada, 'import', { file: mended })).content).toContain('1 updated · 799 already there');
});

test('an import never replaces what somebody else has made', async () => {
  const { ada, ben, moderator, run, exported } = await openWorkshop();
  await run(ada, 'new', KITE);
  await run(ben, 'import', { file: packFile([motif('kite', { author: ada.id })]) });
  await run(moderator, 'import', { file: packFile([motif('kite', { strokes: 'dot 1' })]) });
  expect((await exported(ada)).motifs.map(({ strokes }: any) => strokes)).toEqual([KITE.strokes, '1-2-3', 'dot 1']);
});

test('a moderator’s import leaves a namesake that somebody else imported', async () => {
  const { ada, moderator, run, exported } = await openWorkshop();
  await run(ada, 'import', { file: packFile([motif('kite')]) });
  await run(moderator, 'import', { file: packFile([motif('kite', { strokes: 'dot 1' })]) });
  expect((await exported(ada)).motifs.map(({ strokes }: any) => strokes)).toEqual(['1-2-3', 'dot 1']);
});

test('a spreadsheet’s row mends a motif, and leaves it its photo and its other languages', async () => {
  const { ada, run, exported } = await openWorkshop();
  const photo = (await photoIn('red').png().toBuffer()).toString('base64');
  const answers = { en: ['kite'], de: ['Drachen'] };
  await run(ada, 'import', { file: packFile([motif('', { answers, points: 'A1 B2', strokes: '1-2', photo })]) });
  const [before] = (await exported(ada)).motifs;
  const row = (points: string) => ({ file: upload('list.csv', `name,points,strokes\nkite,${points},ring 1`) });
  expect((await run(ada, 'import', row('A1 B2'))).content).toContain('1 updated');
  expect((await run(ada, 'import', row('A1 B2'))).content).toContain('1 already there');
  expect((await run(ada, 'import', row('C3 D4'))).content).toContain('1 motif added');
  expect((await exported(ada)).motifs).toContainEqual({ ...before, strokes: 'ring 1' });
});

test('an export that Discord fails to take says that it is incomplete', async () => {
  const { harness, ada, run } = await openWorkshop({ expectFaults: true });
  for (let number = 1; number <= 11; number++)
    await run(ada, 'import', { file: packFile(many(1)), pack: `p${number}` });
  harness.standIn.inject({ fault: 502, method: 'POST', path: '/webhooks/' });
  const interaction = await ada.command(harness.channel, 'motif export');
  await harness.standIn.until(() => interaction.followUps.length > 0, 'the warning');
  expect(interaction.followUps[0]!.content).toMatch(/^⚠️.*incomplete/);
});

test('a file whose name a pack can’t have is imported under the nearest one', async () => {
  const { harness, ada, run } = await openWorkshop();
  for (const name of ['Animals', 'x'.repeat(60), '---'])
    await run(ada, 'import', { file: packFile(many(1), { name }) });
  expect(await harness.bot.dealer.packNames(harness.guild.id)).toEqual(['Animals-2', 'ours', 'x'.repeat(32)]);
});

test('rows without a language are in the server’s, even beside a game in another', async () => {
  const { harness, ada, run, exported } = await openWorkshop({ locale: 'de' });
  await harness.table([ada]).open({ language: 'fr' });
  await run(ada, 'import', { file: upload('liste.csv', 'Name;Punkte;Striche\nStock;A1 O11;1-2') });
  expect((await exported(ada)).motifs[0].answers).toEqual({ de: ['Stock'] });
});

test('a server holds 100 packs, and exports them ten to a message', async () => {
  const { harness, ada, run, refused } = await openWorkshop();
  const file = packFile(many(1));
  for (let number = 1; number <= 100; number++) await run(ada, 'import', { file, pack: `пакет ${number}` });
  expect(await refused(ada, 'import', { file, pack: 'one more' })).toContain('100 packs at most');
  const interaction = await ada.command(harness.channel, 'motif export');
  await harness.standIn.until(() => interaction.followUps.length === 9, 'ten messages', 20_000);
  const files = [interaction.reply!, ...interaction.followUps].flatMap(({ attachments }) => attachments);
  expect(new Set(files.map(({ bytes }) => JSON.parse(`${bytes}`).name)).size).toBe(100);
});
