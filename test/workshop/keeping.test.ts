// Nobody's work is lost or passed off as another's: by forget-me, an old draft or an import.
import { expect, test } from 'vitest';
import type { Person } from '../../src/playground/stand-in/stand-in.ts';
import { connect, using } from '../../src/store/connect.ts';
import { applyMigrations, MIGRATIONS } from '../../src/store/migrations/index.ts';
import { forgetPlayer } from '../../src/store/workshop/forget.ts';
import { describeEachDatabase } from '../support/databases.ts';
import { answer } from '../support/table.ts';
import { KITE, motif, openWorkshop, packFile, photoIn, upload } from './support.ts';

const scan = async (colour: string) => upload('scan.png', await photoIn(colour, 40, 30).png().toBuffer());
const sheet = (text: string) => ({ file: upload('list.csv', text) });

describeEachDatabase('players’ work', (openStore, newLocation) => {
  async function open() {
    const workshop = await openWorkshop({ settings: await newLocation() });
    const { harness, cleo, exported, saying } = workshop;
    const forget = async (person: Person) => {
      const question = await answer(person.command(harness.channel, 'crowns forget-me'));
      expect(question.content).toContain('motifs that are only a photo go too');
      await person.press(question, /:yes$/);
      await saying(question, 'Your data is gone');
    };
    /** Each motif's name, author, and whether it has a photo. */
    const summary = async () =>
      (await exported(cleo)).motifs.map(({ answers, author, photo }: any) => [answers.en[0], author, Boolean(photo)]);
    const photoOwners = async () =>
      (await harness.running.store.database.selectFrom('photos').select('owner_id').execute()).map(
        (row) => row.owner_id,
      );
    return { ...workshop, forget, summary, photoOwners };
  }

  test.each(['first', 'second'])('forgetting the %s of two who used one photo leaves the other’s', async (which) => {
    const { ada, ben, run, forget, summary, photoOwners } = await open();
    const photo = await scan('red');
    for (const person of [ada, ben]) await run(person, 'new', { name: person.name, points: 'A1 B2', photo });
    const [leaver, stayer] = which === 'first' ? [ada, ben] : [ben, ada];
    const [file] = (await run(stayer, 'export')).attachments;
    await forget(leaver);
    expect([await summary(), await photoOwners()]).toEqual([[[stayer.name, stayer.id, true]], [stayer.id]]);
    await run(stayer, 'delete', { name: stayer.name });
    await run(stayer, 'import', { file: file! });
    expect(await summary()).toEqual([[stayer.name, stayer.id, true]]);
  });

  test('a motif outlasts the player who replaced its photo, and waits for another', async () => {
    const { ada, moderator, run, saying, forget, summary, photoOwners } = await open();
    await run(ada, 'new', { name: 'sun', points: 'A1 B2', photo: await scan('red') });
    const editor = await run(moderator, 'edit', { name: 'sun', photo: await scan('blue') });
    await moderator.press(editor, 'Save');
    await saying(editor, 'Saved!');
    const [old] = (await run(ada, 'export')).attachments;
    await forget(moderator);
    const [blank] = (await run(ada, 'export')).attachments;
    for (const file of [old!, blank!]) await run(ada, 'import', { file });
    expect([await summary(), await photoOwners()]).toEqual([[['sun', ada.id, false]], []]);
    expect((await run(ada, 'show', { name: 'sun' })).content).toContain('once it has strokes or a photo');
  });

  test('an old export brings back neither a forgotten name nor a photo, and new work is theirs again', async () => {
    const { ada, ben, run, forget, summary, photoOwners } = await open();
    await run(ada, 'new', { ...KITE, photo: await scan('red') });
    await run(ada, 'new', { name: 'sun', points: 'A1 B2', photo: await scan('blue') });
    const [file] = (await run(ben, 'export')).attachments;
    await forget(ada);
    expect((await run(ben, 'import', { file: file! })).content).toMatch(/0 motifs added.*2 motifs held the name/s);
    await run(ben, 'new', { ...KITE, strokes: '1-2', pack: 'his' });
    await run(ben, 'import', { file: file!, pack: 'his' });
    expect([await summary(), await photoOwners()]).toEqual([[['kite', undefined, false]], []]);
    const his = JSON.parse(`${(await run(ben, 'export', { pack: 'his' })).attachments[0]!.bytes}`).motifs;
    expect(his.map(({ author }: any) => author)).toEqual([ben.id, undefined]);

    await run(ada, 'new', { name: 'moon', points: 'A1 B2', photo: await scan('blue') });
    await run(ada, 'import', { file: (await run(ada, 'delete', { name: 'moon' })).attachments[0]! });
    expect(await summary()).toContainEqual(['moon', ada.id, true]);
  });

  test('a photo that two players shared in the release becomes a copy for each', async () => {
    const location = await newLocation();
    await using(await connect(location, 'write'), async (database) => {
      await applyMigrations(database, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 4)));
      await database
        .insertInto('photos')
        .values({ id: 'p', guild_id: '1', owner_id: 'a', bytes: Buffer.from('x') })
        .execute();
      const shared = {
        guild_id: '1',
        pack: 'ours',
        position: 1,
        photo_id: 'p',
        has_strokes: 0,
        names: '{}',
        content: '{}',
      };
      await database
        .insertInto('motifs')
        .values(['a', 'b'].map((id) => ({ ...shared, id, author_id: id, added_by: id })))
        .execute();
    });
    const { database } = await openStore(location);
    await forgetPlayer(database, 'a');
    const left = database.selectFrom('motifs').innerJoin('photos', 'photos.id', 'photo_id');
    expect(await left.select(['motifs.id', 'owner_id', 'bytes']).execute()).toEqual([
      { id: 'b', owner_id: 'b', bytes: Buffer.from('x') },
    ]);
  });

  test('a draft with no work in it follows its motif', async () => {
    const { ada, run } = await open();
    await run(ada, 'new', KITE);
    await run(ada, 'edit', { name: 'kite' });
    await run(ada, 'import', sheet('name,points,strokes\nkite,A1 B2,ring 1'));
    expect((await run(ada, 'edit', { name: 'kite' })).picture?.description).toBe('Points: A1 B2. Strokes: ring 1.');
  });

  test.each([
    ['Save mine', 'H1 K3 H8 E3 N11'],
    ['Use the saved one', 'H1 K3 H8 E3 L11'],
  ])('a draft asks before it undoes a change, and takes “%s”', async (choice, points) => {
    const { ada, moderator, run, exported, saying, pictured } = await open();
    await run(ada, 'new', KITE);
    const hers = await run(ada, 'edit', { name: 'kite' });
    await ada.press(hers, '➡️');
    const his = await run(moderator, 'edit', { name: 'kite' });
    for (const button of ['⬅️', 'Save']) await moderator.press(his, button);
    await saying(his, 'Saved!');

    await ada.press(hers, 'Save');
    await saying(hers, 'has been changed since');
    expect((await exported(ada)).motifs).toMatchObject([{ points: 'H1 K3 H8 E3 L11' }]);
    expect((await run(ada, 'edit', { name: 'kite' })).content).toContain('has been changed since');
    await ada.press(hers, choice);
    await pictured(hers, `Points: ${points}. Strokes: ${KITE.strokes}.`);
    if (choice !== 'Save mine') await ada.press(hers, 'Save');
    await saying(hers, 'Saved!');
    expect((await exported(ada)).motifs).toMatchObject([{ points }]);
  });

  test('a draft asks before it brings a deleted motif back', async () => {
    const { ada, moderator, run, refused, saying } = await open();
    await run(ada, 'new', KITE);
    const editor = await run(ada, 'edit', { name: 'kite' });
    await run(moderator, 'delete', { name: 'kite' });
    await ada.press(editor, 'Save');
    await saying(editor, 'has been deleted since');
    expect(await refused(ada, 'show', { name: 'kite' })).toContain('no motif');
    await ada.press(editor, 'Save mine');
    await saying(editor, 'Saved!');
  });

  test('a row mends one’s own motif, and takes its domain only by an empty cell', async () => {
    const { ada, run, exported } = await open();
    await run(ada, 'new', KITE);
    await run(ada, 'import', sheet('name,points,strokes,domain\nkite,A1 B2,ring 1,play'));
    await run(ada, 'import', sheet('name,points,strokes\nkite,A1 B2,ring 2'));
    const kite = { answers: { en: ['kite'] }, points: 'A1 B2', strokes: 'ring 2', author: ada.id };
    expect((await exported(ada)).motifs).toEqual([{ ...kite, domain: 'play' }]);
    await run(ada, 'import', sheet('name,points,strokes,domain\nkite,A1 B2,ring 2,'));
    expect((await exported(ada)).motifs).toEqual([kite]);
  });

  test('namesakes are told apart, and a motif shows who imported it', async () => {
    const { ada, ben, run, suggested } = await open();
    await run(ada, 'new', KITE);
    await run(ben, 'import', { file: packFile([motif('kite', { author: ada.id })]) });
    expect((await run(ada, 'list')).content).toContain('• kite #1\n• kite #2');
    const choices = await suggested(ada, 'motif delete', { name: 'ki' });
    expect(choices.map(({ name }) => name)).toEqual(['kite #1 · ours', 'kite #2 · ours']);
    const [made, imported] = await Promise.all(choices.map(({ value }) => run(ada, 'show', { name: value })));
    expect(made!.content).not.toContain('imported');
    expect(imported!.content).toContain(`by ${ada.mention} · imported by ${ben.mention}`);
  });

  test('names lose half surrogates and marks that turn the writing round', async () => {
    const { ada, run, exported } = await open();
    await run(ada, 'import', { file: packFile([motif('ki\u202ete\u061c\udc00 🪁')], { name: 'sky\ud83d' }) });
    expect(await exported(ada, { pack: 'sky' })).toMatchObject({
      name: 'sky',
      motifs: [{ answers: { en: ['kite 🪁'] } }],
    });
  });
});
