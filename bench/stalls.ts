// How long one request holds the event loop, on a server that has all that the limits allow.
// Each is made twice. The first time in a process, it also loads and compiles its code.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/base/random.ts';
import { LANGUAGES } from '../src/languages/index.ts';
import { PACK_LIMITS } from '../src/motifs/limits.ts';
import type { PackMotif } from '../src/motifs/pack.ts';
import { writePack } from '../src/motifs/write-pack.ts';
import { type Guild, type Interaction, StandIn } from '../src/playground/stand-in/stand-in.ts';
import { startGame, TRACE } from './bot/game.ts';
import type { Figure } from './figure.ts';
import { motifs } from './import/motifs.ts';
import { BotProcess, BUILT_BOT, withBaseline } from './load/bot-process.ts';
import { noisyPhoto } from './neighbours/bursts.ts';

const AIM_MS = 20;
const PATIENCE_MS = 60_000;
const random = seededRandom(1);
const word = (length: number): string =>
  Array.from({ length }, (_, at) => (at % 7 === 6 ? ' ' : 'dlnrvwz'[Math.floor(random() * 7)])).join('');

/** Every motif has a long name in every language, and as many strokes as leave the file within its limit. */
function largestPack(languages: readonly string[]): PackMotif[] {
  return motifs(PACK_LIMITS.motifs).map(({ points, strokes }) => ({
    answers: Object.fromEntries(languages.map((language) => [language, [word(PACK_LIMITS.nameLength - 2)]])),
    points,
    strokes: Array.from({ length: 100 }, (_, index) => strokes[index % strokes.length]!),
  }));
}

async function requestsOn(standIn: StandIn, guild: Guild, languages: readonly string[]) {
  const [member, channel] = [guild.addMember('Maker'), guild.addChannel('games')];
  const answered = async (asked: Promise<Interaction>) => {
    const interaction = await asked;
    const reply = await standIn.until(() => interaction.reply?.content && interaction.reply, 'an answer', PATIENCE_MS);
    if (reply.content.startsWith('⚠️')) throw new Error(reply.content);
    return reply;
  };
  const ask = (name: string, options = {}) => answered(member.command(channel, name, options));
  const pack = largestPack(languages);
  const fileOf = (list: PackMotif[]) => ({ file: { name: 'pack.json', bytes: writePack({ motifs: list }) } });
  const photo = await noisyPhoto();
  const withPhotos = (domain: string) => pack.slice(0, 80).map((motif) => ({ ...motif, photo, domain }));
  const play = async (
    settings: Record<string, string>,
    act: (game: Awaited<ReturnType<typeof startGame>>) => unknown,
  ) => {
    const game = await startGame(guild, settings);
    await standIn.until(() => game.king.dm.messages[0], 'the sheet', PATIENCE_MS);
    await act(game);
    await game.king.command(game.channel, 'king give-up');
    await game.king.command(game.channel, 'crowns stop');
  };
  const circles = (size: number) =>
    [1, 2, 3]
      .flatMap((from) =>
        [4, 5].map((to) => `circle ${from} ${to}, arc ${from} ${to} loop, wave ${to} ${from}, zigzag ${from} ${to}`),
      )
      .slice(size)
      .join();

  return {
    'importing 2,000 motifs': (run: number) =>
      ask('motif import', fileOf(pack.map((motif) => ({ ...motif, domain: `run ${run}` })))),
    'importing 80 photos': (run: number) => ask('motif import', fileOf(withPhotos(`photos ${run}`))),
    'exporting them all': () => ask('motif export'),
    'listing them': () => ask('motif list'),
    'showing one with its photo': () => ask('motif show', { name: pack[0]!.answers.en![0] }),
    'suggesting a name': () => member.autocomplete(channel, 'motif show', { name: 'b' }),
    'a game with that pack': () => play({ deck: 'ours' }, () => {}),
    'a board of large curves': (run: number) =>
      play({ deck: 'animals' }, async ({ king, channel }) => {
        await king.command(channel, 'king ready');
        await king.command(channel, 'draw', { orders: circles(run) });
        await sleep(500);
      }),
    'a trace': () =>
      play({ mode: 'artist' }, async ({ king, channel }) => {
        await king.command(channel, 'king choose', { word: 'maze' });
        await king.command(channel, 'king trace', { path: TRACE });
      }),
    'the gallery': () => ask('crowns gallery'),
    'a player’s stats': () => ask('crowns stats'),
  };
}

async function measure(main: string, languages: readonly string[]): Promise<Map<string, number[]>> {
  const standIn = await StandIn.start({ keepTraffic: false, acknowledgeMs: PATIENCE_MS });
  const guild = standIn.addGuild();
  const bot = await BotProcess.start(main, standIn, [], { PROBE_HOLDS: '1' });
  const holds = new Map<string, number[]>();
  try {
    for (const [name, request] of Object.entries(await requestsOn(standIn, guild, languages))) {
      holds.set(name, []);
      for (const run of [0, 1]) {
        await bot.vitals();
        await request(run);
        await sleep(1000);
        holds.get(name)!.push((await bot.vitals()).longestHoldMs);
      }
    }
    return holds;
  } finally {
    await bot.stop();
    await standIn.stop();
  }
}

export async function run(): Promise<Figure[]> {
  const ours = await measure(BUILT_BOT, LANGUAGES);
  // The release reads three languages.
  const release = await withBaseline((main) => measure(main, LANGUAGES.slice(0, 3)));
  return [...ours].flatMap(([name, holds]) =>
    holds.map((value, run) => ({
      name: `${name}, ${run === 0 ? 'the first time' : 'again'}`,
      value,
      unit: 'ms',
      aim: AIM_MS,
      baseline: { name: 'the release', value: release.get(name)![run]! },
    })),
  );
}
