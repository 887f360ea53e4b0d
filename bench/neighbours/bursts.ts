// What one server's members can ask for that is costly, as fast as the flood gate allows.
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import type { PackMotif } from '../../src/motifs/pack.ts';
import { PHOTO_SIZE } from '../../src/motifs/photo.ts';
import { writePack } from '../../src/motifs/write-pack.ts';
import { type Guild, MissedInteractionError, type StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { startGame } from '../bot/game.ts';
import { motifs } from '../import/motifs.ts';

/** Prepares a server, and returns the requests that are to be made at once. */
export type Burst = (standIn: StandIn, guild: Guild) => Promise<(() => Promise<unknown>)[]>;

const times = (count: number, ask: (index: number) => Promise<unknown>) =>
  Array.from({ length: count }, (_, index) => () => ask(index));

export async function importAll(guild: Guild, pack: PackMotif[], name = 'ours'): Promise<void> {
  const file = { name: 'pack.json', bytes: writePack({ name, motifs: pack }) };
  const reply = await guild.addMember('Importer').command(guild.addChannel('workshop'), 'motif import', { file });
  const { content } = await reply.answer();
  if (!content.includes('added')) throw new Error(content);
}

/** Of a drawing with 84 strokes. Each pick is on a gallery message of its own, so that none replaces another. */
const replays: Burst = async (standIn, guild) => {
  const { channel, king } = await startGame(guild, {});
  const sheet = await standIn.until(() => king.dm.messages[0]);
  await king.press(sheet, 'Ready');
  const orders = 'wave 1 2, zigzag 1 2, circle 1 2, 1-2, ring 1 big, ring 2 big, wave 2 1';
  for (let count = 0; count < 12; count++) await king.command(channel, 'draw', { orders });
  await king.command(channel, 'king give-up');
  await (await king.command(channel, 'crowns stop')).answer();
  const viewer = guild.addMember('Viewer');
  const galleries = [];
  while (galleries.length < 20) {
    galleries.push((await (await viewer.command(guild.addChannel('gallery'), 'crowns gallery')).answer()).snapshot());
  }
  const [select] = galleries[0]!.selects;
  return times(20, (index) => viewer.select(galleries[index]!, select!.custom_id, [select!.options![0]!.value]));
};

/** At a motif with 40 long synonyms, each a repetition of what the guess repeats. */
const guesses: Burst = async (standIn, guild) => {
  const answers = Array.from(
    { length: 40 },
    (_, index) => `${'ab '.repeat(18)}x${'abcdefgh'[index % 8]}${'klmno'[index >> 3]}`,
  );
  await importAll(guild, [{ ...motifs(1)[0]!, answers: { en: answers } }], 'repeats');
  const { channel, king, guesser } = await startGame(guild, { deck: 'repeats' });
  await king.press(await standIn.until(() => king.dm.messages[0]), 'Ready');
  return times(120, async (index) => guesser.say(channel, `${'ab '.repeat(2 + (index % 18))}${index}`));
};

/** Each file has a name and a content of its own. They leave room for the one motif of `guesses`. */
const imports: Burst = async (_, guild) => {
  const [member, channel] = [guild.addMember('Importer'), guild.addChannel('games')];
  const files = Array.from({ length: 10 }, (_, index) => ({
    name: `pack-${index}.json`,
    bytes: writePack({ motifs: motifs(1999).map((motif) => ({ ...motif, domain: `version ${index}` })) }),
  }));
  return times(10, (index) => member.command(channel, 'motif import', { file: files[index]! }));
};

export function noisyPhoto(): Promise<Buffer> {
  return sharp(randomBytes(240 * 180 * 3), { raw: { width: 240, height: 180, channels: 3 } })
    .resize({ ...PHOTO_SIZE, fit: 'fill' })
    .webp({ quality: 20 })
    .toBuffer();
}

/** Of 200 photos. */
const exports: Burst = async (_, guild) => {
  const photo = await noisyPhoto();
  const all = motifs(200).map((motif) => ({ ...motif, photo }));
  while (all.length > 0) await importAll(guild, all.splice(0, 50));
  const [exporter, channel] = [guild.addMember('Exporter'), guild.addChannel('games')];
  return times(30, () => exporter.command(channel, 'motif export'));
};

export const BURSTS = { '20 replays': replays, '120 guesses': guesses, '10 imports': imports, '30 exports': exports };

/** All of them on one server. The function resolves to the number of interactions that were missed. */
export async function prepareAllBursts(standIn: StandIn): Promise<() => Promise<number>> {
  const guild = standIn.addGuild();
  const asks: Awaited<ReturnType<Burst>>[] = [];
  for (const prepare of Object.values(BURSTS)) asks.push(await prepare(standIn, guild));
  return async () => {
    // A server's queue takes those that come first, so the kinds are mingled.
    const requests = asks.flatMap((list) => list.map((ask, index) => ({ ask, index })));
    const outcomes = await Promise.allSettled(requests.sort((a, b) => a.index - b.index).map(({ ask }) => ask()));
    const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
    const fault = errors.find((error) => !(error instanceof MissedInteractionError));
    if (fault) throw fault;
    return errors.length;
  };
}
