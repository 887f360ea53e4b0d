import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildMotif } from '../../src/motifs/build-motif.ts';
import { builtInMotifs } from '../../src/motifs/built-in.ts';
import { BUILT_IN_DECKS } from '../../src/motifs/motif.ts';
import type { PackMotif } from '../../src/motifs/pack.ts';
import { preparePhoto } from '../../src/motifs/photo.ts';
import { preparePhotos } from '../../src/motifs/read-pack.ts';
import { writeMotifs, writePack, writePackFiles } from '../../src/motifs/write-pack.ts';
import { plainPhoto } from '../render/looking.ts';
import { BOAT, EGG, json, read, valueIn } from './samples.ts';

async function filesOf(groups: PackMotif[][], maxBytes?: number) {
  const files = [];
  const written = groups.flatMap((group) =>
    writeMotifs(group).map((text, index) => ({ text, startsGroup: index === 0 })),
  );
  for await (const file of writePackFiles('many', written, maxBytes)) files.push(Buffer.concat(file));
  return files;
}

it('round-trips every built-in motif', () => {
  const motifs = BUILT_IN_DECKS.flatMap((deck) => builtInMotifs(deck)).map(({ id, mirror, ...motif }) => motif);
  expect(read(writePack({ name: 'all', motifs }))).toEqual({ name: 'all', motifs });
});

it('round-trips a photo and its author, byte for byte', async () => {
  const photo = valueIn(await preparePhoto(await plainPhoto('teal')));
  const motif = valueIn(
    buildMotif({ answers: { de: 'Meer, See' }, points: 'A1 B2', photo, authorId: '123456789012345678' }),
  );
  expect(motif).toMatchObject({ answers: { de: ['Meer', 'See'] }, strokes: [], photo, authorId: '123456789012345678' });
  expect(valueIn(await preparePhotos(read(writePack({ motifs: [motif] }))))).toEqual({ motifs: [motif] });
});

it('round-trips any answers that the editor would accept', () => {
  const odd = fc.constantFrom(
    'a',
    'é',
    '\u0301',
    ' ',
    '"',
    '\\',
    ',',
    '\n',
    '\u200b',
    '\ufffd',
    '\ud83d',
    '🦊',
    '\ue000',
    '//',
  );
  const text = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.string({ unit: odd, minLength: 1 }));
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 3 }), text, (en, domain) => {
      const motif = buildMotif({ ...BOAT, answers: { en }, domain });
      fc.pre(motif.ok);
      expect(read(writePack({ motifs: [valueIn(motif)] })).motifs).toEqual([valueIn(motif)]);
    }),
    { seed: 8, numRuns: 500 },
  );
});

it('splits a pack into whole packs that each fit the limit', async () => {
  const pack = read(json(Array(20).fill([BOAT, EGG]).flat(), { name: 'many' }));
  const files = await filesOf(
    pack.motifs.map((motif) => [motif]),
    1000,
  );
  expect(Math.max(...files.map((file) => file.length))).toBeLessThanOrEqual(1000);
  expect(files.flatMap((file) => read(file).motifs)).toEqual(pack.motifs);
  expect(await filesOf([pack.motifs])).toEqual([writePack(pack)]);
});

it('keeps a group of motifs in one file, unless no file could hold it', async () => {
  const { motifs } = read(json(Array(12).fill(BOAT)));
  const files = await filesOf([motifs.slice(0, 2), motifs.slice(2, 5), motifs.slice(5)], 1000);
  expect(files.map((file) => read(file).motifs.length)).toEqual([2, 4, 4, 2]);
});

it("checks the editor's points and strokes as it checks a file's", () => {
  const { points, strokes } = read(json([BOAT])).motifs[0]!;
  const answers = { en: 'boat, Boat,' };
  expect(valueIn(buildMotif({ answers, points, strokes }))).toEqual({ answers: { en: ['boat'] }, points, strokes });
  expect(buildMotif({ answers, points, mayLackStrokes: true }).ok).toBe(true);
  expect(buildMotif({ answers: { en: ' , ' }, points: points.slice(0, 7), strokes })).toMatchObject({
    problem: [
      { code: 'noAnswer', field: 'answers' },
      { code: 'noSuchCrown', field: 'strokes' },
    ],
  });
});
