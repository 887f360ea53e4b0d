// Whether finished games leave anything behind in the real process. HEAP_GAMES sets how many are played.
// Each has new players and a new channel. One in five is a game of two teams that is played to its result,
// with DMs, a stroke and guesses. The others are solo games that are stopped, as Discord's global limit paces the DMs.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Channel, type Guild, StandIn } from '../src/playground/stand-in/stand-in.ts';
import type { Figure } from './figure.ts';
import { BotProcess, BUILT_BOT, type Vitals } from './load/bot-process.ts';

const GAMES = Number(process.env.HEAP_GAMES ?? 10_000);
const AT_ONCE = 60;
/** Longer than any request may take. */
const REST_MS = 12_000;

async function until<Value>(condition: () => Value): Promise<NonNullable<Value>> {
  for (let waited = 0; !condition(); waited += 25) {
    if (waited > 120_000) throw new Error(`Waited in vain for ${condition}`);
    await sleep(25);
  }
  return condition()!;
}

async function playSolo(channel: Channel): Promise<void> {
  const player = channel.guild!.addMember('Player');
  await player.command(channel, 'crowns solo');
  await player.command(channel, 'crowns stop');
}

async function playTeams(channel: Channel): Promise<void> {
  const players = Array.from({ length: 4 }, () => channel.guild!.addMember('Player'));
  await players[0]!.command(channel, 'crowns play', { mode: 'teams', rounds: 1 });
  for (const player of players.slice(1)) await player.command(channel, 'crowns join');
  await players[0]!.command(channel, 'crowns start');
  for (const turn of [1, 2]) {
    const [king, guesser] = [players[turn - 1]!, players[turn + 1]!];
    const claim = new RegExp(`:${turn}:claim$`);
    await king.press(await until(() => channel.messages.find((message) => message.button(claim))), claim);
    const sheet = await until(() => king.dm.messages[0]);
    const name = /\*\*(.+?)\*\*/.exec(sheet.content)![1]!;
    await king.press(sheet, /:ready$/);
    king.say(king.dm, '1-2');
    guesser.say(channel, 'a submarine sandwich');
    await guesser.command(channel, 'guess', { text: name });
  }
}

async function playGames(guilds: Guild[], count: number): Promise<void> {
  let opened = 0;
  const rooms = guilds.map(async (guild) => {
    while (opened < count) {
      const channel = guild.addChannel('game');
      await (opened++ % 5 === 0 ? playTeams(channel) : playSolo(channel));
      await until(() => channel.publicMessages.at(-1)?.button(/^again:/));
      await until(() => !channel.messages.some((message) => message.button(/^game:/)));
      // discord.js has to know a server's channels for as long as they exist.
      channel.delete();
    }
  });
  await Promise.all(rooms);
}

export async function run(): Promise<Figure[]> {
  const standIn = await StandIn.start({ keepTraffic: false, rateLimitScale: 0.05, acknowledgeMs: 30_000 });
  const guilds = Array.from({ length: AT_ONCE }, () => standIn.addGuild());
  const bot = await BotProcess.start(BUILT_BOT, standIn, ['--expose-gc']);
  const after = async (count: number): Promise<Vitals> => {
    await playGames(guilds, count);
    await sleep(REST_MS);
    return bot.vitals();
  };
  try {
    const early = await after(GAMES / 10);
    const halfway = await after(GAMES * 0.4);
    const late = await after(GAMES / 2);
    const figure = (name: string, unit: string, key: keyof Vitals, aim?: number): Figure => ({
      name: `${name} after ${GAMES} games`,
      value: late[key],
      unit,
      aim,
      baseline: { name: `after ${GAMES / 10}`, value: early[key] },
    });
    return [
      figure('heap', 'MB', 'heapMb', early.heapMb * 1.1),
      figure('timers', '', 'timers', early.timers + 1),
      figure('resident memory', 'MB', 'residentMb'),
      { name: `resident memory after ${GAMES / 2} games`, value: halfway.residentMb, unit: 'MB' },
    ];
  } finally {
    await bot.stop();
    await standIn.stop();
  }
}
