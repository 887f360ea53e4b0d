// What is drawn in each style, and what the board and the sheet must then show.
import { ButtonStyle } from 'discord.js';
import type { Message, Person } from '../../src/playground/stand-in/stand-in.ts';
import type { LoadTable } from './table.ts';

export interface Reign {
  table: LoadTable;
  number: number;
  king: Person;
  guessers: Person[];
  sheet: Message;
}

export interface KingScript {
  /** Turns the hourglass, and returns the secret. */
  begin(reign: Reign): Promise<string>;
  /** Returns what is done every few seconds. Its count starts at 1. */
  draw(reign: Reign): Promise<(count: number) => Promise<void>>;
}

const WORDS = ['teapot', 'ladder', 'giraffe', 'rocket', 'violin', 'cactus'];
const CELLS = 'C8 M8 K10 E10 H8 H1 M7 H7'.split(' ');
const BOX_MOVES = ['1 right 3', '5 left 4', '4 right 5', '8 left 2'];
const BOX_CROWNS = [1, 5, 8, 4];
const TRACE_EVERY = 5;

const alt = (message: Message | undefined): string => message?.picture?.description ?? '';
/** A box's sheet describes its guide first, and the board last. */
const strokesIn = (message: Message | undefined): number =>
  alt(message).split('Strokes:').at(-1)!.match(/\d-/g)?.length ?? 0;

/** The king goes round and round the crowns on the panel: after the first, each press draws a stroke. */
export const quick: KingScript = {
  async begin({ table, king, sheet }) {
    await table.act(() => king.press(sheet, /:ready$/));
    return /\*\*(.+?)\*\*/.exec(sheet.content)![1]!;
  },

  async draw({ table, king, sheet }) {
    const panel = sheet.snapshot();
    const crowns = panel.buttons.filter(({ custom_id, disabled }) => /press:\d$/.test(custom_id ?? '') && !disabled);
    await table.act(() => king.press(panel, '1'));
    return (count) => {
      const crown = String((count % crowns.length) + 1);
      return table.move(() => king.press(panel, crown), {
        board: (board) => strokesIn(board) === count,
        sheet: (shown) => shown.button(crown)?.style === ButtonStyle.Primary,
      });
    };
  },
};

export const invent: KingScript = {
  ...quick,
  async begin({ table, number, king }) {
    const word = WORDS[number % WORDS.length]!;
    await table.command(king, 'king choose', { word });
    await table.command(king, 'king place', { points: CELLS.join(' ') });
    await table.command(king, 'king ready');
    return word;
  },
};

/** The team moves four crowns, and then whoever has the pen draws between them. */
export const box: KingScript = {
  ...quick,
  async draw({ table, king, guessers }) {
    const order = (person: Person, orders: string, shows: (message: Message) => boolean) =>
      table.move(() => person.command(table.channel, 'draw', { orders }), { board: shows, sheet: shows });
    return async (count) => {
      const move = BOX_MOVES[count - 1];
      if (move) {
        const cellIn = (message: Message | undefined) =>
          alt(message)
            .match(RegExp(`${move[0]} [A-O]\\d+`, 'g'))
            ?.at(-1);
        const before = cellIn(table.board);
        await order(guessers[count % guessers.length]!, `move ${move}`, (message) => cellIn(message) !== before);
        if (count === BOX_MOVES.length) await table.command(king, 'king placed');
        return;
      }
      const holder = guessers.find(({ mention }) => table.board?.content.match(/✏️.*/)?.[0].includes(mention));
      const drawn = strokesIn(table.board);
      const orders = `${BOX_CROWNS[count % 4]}-${BOX_CROWNS[(count + 1) % 4]}`;
      await order(holder ?? guessers[0]!, orders, (message) => strokesIn(message) > drawn);
    };
  },
};

/** The artist moves the crown with the arrows, and now and then sends a trace of eight points. */
export const artist: KingScript = {
  async begin({ table, number, king }) {
    const word = WORDS[number % WORDS.length]!;
    await table.command(king, 'king choose', { word });
    return word;
  },

  async draw({ table, king, sheet }) {
    const pad = sheet.snapshot();
    return (count) => {
      if (count % TRACE_EVERY === 0) {
        const turned = count / TRACE_EVERY;
        const path = [...CELLS.slice(turned), ...CELLS.slice(0, turned)].join(' ');
        const trace = (board: Message) => alt(board).includes(path);
        return table.move(() => king.command(table.channel, 'king trace', { path }), { trace });
      }
      const before = sheet.picture?.id;
      const arrow = RegExp(`:steer:${['n', 'e', 's', 'w'][(count % TRACE_EVERY) - 1]}$`);
      return table.move(() => king.press(pad, arrow), { sheet: (shown) => shown.picture?.id !== before });
    };
  },
};
