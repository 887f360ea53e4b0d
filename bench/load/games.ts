// How each kind of table plays, game after game, until the run is over.
import { setTimeout as sleep } from 'node:timers/promises';
import { SOCKET_PATH } from '../../src/live/protocol.ts';
import type { Person } from '../../src/playground/stand-in/stand-in.ts';
import { LiveTable, PAGES, startLiveGame } from '../live/table.ts';
import { artist, box, invent, type KingScript, quick, type Reign } from './kings.ts';
import { type LoadTable, WRONG } from './table.ts';

const STROKE_MS = 3000;
const GUESS_MS = 2000;
const PARTY_GUESS_MS = 10_000;
const READING_MS = 2000;
/** The right guess comes just before the 90 s are up. */
export const TURN_MS = 86_000;

export interface GameKind {
  people: number;
  /** `firstTurnMs` cuts the first turn short, so that the tables' turns don't all end together. */
  play(table: LoadTable, firstTurnMs: number, liveUrl: URL): Promise<void>;
}

interface Rules {
  settings: Record<string, string | number>;
  script: KingScript;
  /** Who is king in a turn, and who guesses. By default the crown goes round. */
  cast?(table: LoadTable, number: number): Promise<Pick<Reign, 'king' | 'guessers'>>;
  guess?(reign: Reign, endsAt: number): Promise<unknown>;
  people?: number;
  seats?: number;
}

function withKing({ people = 4, seats = people, ...rules }: Rules): GameKind {
  return {
    people,
    async play(table, firstTurnMs) {
      const [host, ...guests] = table.players.slice(0, seats) as [Person, ...Person[]];
      let turnMs = firstTurnMs;
      while (!table.tally.isOver) {
        table.board = undefined;
        await table.command(host, 'crowns play', { seconds: 90, ...rules.settings });
        const lobby = await table.wait(() => table.board?.snapshot());
        if (!lobby) return;
        for (const guest of guests) await table.act(() => guest.press(lobby, /:join$/));
        await table.wait(() => table.board?.button(/:start$/)?.disabled === undefined);
        await table.act(() => host.press(table.board!, /:start$/));
        for (let number = 1; !table.tally.isOver && !Number.isNaN(table.turnOnShow); number++) {
          await playTurn(table, rules, number, turnMs);
          turnMs = TURN_MS;
        }
      }
    },
  };
}

async function playTurn(table: LoadTable, rules: Rules, number: number, turnMs: number): Promise<void> {
  const { tally, channel } = table;
  const { script, cast = inRotation, guess = typeGuesses } = rules;
  const { king, guessers } = await cast(table, number);
  const prefix = RegExp(`^game:\\w+:${number}:`);
  const sheet = await table.wait(() => king.dm.messages.findLast((message) => message.button(prefix)));
  await sleep(READING_MS);
  if (!sheet || tally.isOver) return;
  const reign = { table, number, king, guessers, sheet };
  const endsAt = performance.now() + turnMs;
  let name = '';
  table.beginTurn(number);
  await table.timeEvent(async () => {
    name = await script.begin(reign);
    await table.wait(() => table.turnOnShow === number && table.board?.picture && sheet.content.includes('⏳ ▰'));
  });
  if (tally.isOver) return;

  const draw = await script.draw(reign);
  await Promise.all([table.every(STROKE_MS, () => false, draw, endsAt), guess(reign, endsAt)]);
  if (tally.isOver) return;

  const right = guessers[0]!.say(channel, name);
  await table.timeEvent(() => table.wait(() => table.turnOnShow !== number));
  const reveal = channel.messages.findLast(({ content }) => content.startsWith('🎉'));
  const isTaken = reveal?.content.includes(right.author.mention) && reveal.content.includes(name);
  tally.guessesChecked++;
  if (!isTaken || !(await table.wait(() => right.reactions.includes('✅')))) tally.guessesMisjudged++;
}

async function inRotation({ players }: LoadTable, number: number): Promise<Pick<Reign, 'king' | 'guessers'>> {
  const king = players[(number - 1) % players.length]!;
  return { king, guessers: players.filter((player) => player !== king) };
}

function typeGuesses({ table, guessers }: Reign, endsAt: number): Promise<void> {
  const say = (count: number) => guessers[count % guessers.length]!.say(table.channel, `${WRONG} ${count}`);
  return table.every(GUESS_MS, () => false, say, endsAt);
}

const teams = withKing({
  settings: { mode: 'teams' },
  script: quick,
  async cast(table, number) {
    const side = table.players.filter((_, seat) => seat % 2 !== number % 2);
    const king = side[Math.floor((number - 1) / 2) % side.length]!;
    await table.wait(() => table.turnOnShow === number);
    await table.command(king, 'king claim');
    return { king, guessers: side.filter((player) => player !== king) };
  },
});

/** The host is always king, and half of the thirty guests guess in private. */
const party = withKing({
  settings: { mode: 'party' },
  script: quick,
  people: 31,
  seats: 1,
  cast: (table) => inRotation(table, 1),
  guess({ table, guessers }, endsAt) {
    const guess = (count: number) => {
      const [guest, text] = [guessers[count % guessers.length]!, `${WRONG} ${count}`];
      return count % 2 ? guest.say(table.channel, text) : table.command(guest, 'guess', { text });
    };
    return table.every(PARTY_GUESS_MS / guessers.length, () => false, guess, endsAt);
  },
});

/** The bot draws, and its one guesser never gets it. */
const solo: GameKind = {
  people: 1,
  async play(table) {
    const [player] = table.players as [Person];
    while (!table.tally.isOver) {
      await table.command(player, 'crowns solo');
      await table.wait(() => table.turnOnShow === 1);
      const isClosed = () => Number.isNaN(table.turnOnShow);
      await table.every(GUESS_MS, isClosed, (count) => player.say(table.channel, `${WRONG} ${count}`));
    }
  },
};

/** One long turn on the live board, with a page for each player. */
const live: GameKind = {
  people: PAGES,
  async play({ channel, players, tally }, _firstTurnMs, liveUrl) {
    const pages = new LiveTable(tally.live);
    for (const token of await startLiveGame(channel, players)) await pages.open(new URL(SOCKET_PATH, liveUrl), token);
    await pages.play();
    pages.close();
  },
};

export const COOP: GameKind = withKing({ settings: {}, script: quick });

/** Twenty tables of a mixed evening. A kind that is newer than the first release names the option that it needs. */
export const MIXED: { kind: GameKind; needs?: string }[] = [
  { count: 7, kind: COOP },
  { count: 3, kind: teams },
  { count: 2, kind: withKing({ settings: { style: 'box' }, script: box }), needs: 'box' },
  { count: 2, kind: withKing({ settings: { style: 'invent' }, script: invent }), needs: 'invent' },
  { count: 2, kind: withKing({ settings: { mode: 'artist' }, script: artist }) },
  { count: 2, kind: solo },
  { count: 1, kind: party, needs: 'party' },
  { count: 1, kind: live, needs: 'live' },
].flatMap(({ count, ...table }) => Array.from({ length: count }, () => table));
