// What a first-time visitor should press next. It goes only by what the bot shows, as a player would.
import type { MessageView, Seat } from './protocol.ts';
import { state } from './state.ts';

const STARTERS = [
  { command: 'crowns solo', title: 'Play alone', detail: 'The bot draws, and you guess.' },
  { command: 'crowns play', title: 'Open a table', detail: 'Be both king and guesser.' },
  { command: 'crowns help', title: 'Read the rules', detail: 'They take a minute.' },
];

export interface Hint {
  text: string;
  /** A button that does it, with the `data-` attribute that says what. */
  offer?: { label: string; kind: 'seat' | 'command'; value: string };
}

/** Who sat in the latest lobby, whose message goes when the game starts. */
let players: Seat[] = [];

export function starters(): typeof STARTERS {
  return STARTERS.filter(({ command }) => state.commandsIn('channel').some(({ name }) => name === command));
}

function sitAs({ id, name }: Seat): Hint['offer'] {
  return id === state.seat.id ? undefined : { label: `Sit as ${name}`, kind: 'seat', value: id };
}

function hasButton({ rows }: MessageView, pattern: RegExp): boolean {
  return rows.flat().some((it) => it.kind === 'button' && !it.disabled && pattern.test(`${it.label} ${it.customId}`));
}

function countsDown({ text }: MessageView): boolean {
  return [...text.matchAll(/<t:(\d+):R>/g)].some(([, unix]) => Number(unix) * 1000 > state.now());
}

export function hint(): Hint {
  if (!state.connected) return { text: 'The playground is not running. Start it again, and this page reconnects.' };
  if (!state.ready) return { text: 'Waiting for the bot to connect…' };
  const [starter] = starters();
  const idle: Hint = { text: 'Type / in the box below to see every command.' };
  const chat = state.messagesIn('channel');
  if (chat.length === 0) return starter ? { text: 'New here? Press one of the cards below to begin.' } : idle;
  const latest = chat.findLast(({ used }) => STARTERS.some(({ command }) => command === used?.command));
  const next = starters().find(({ command }) => command !== latest?.used?.command);
  const offer = next && { label: `/${next.command}`, kind: 'command' as const, value: next.command };
  return dmHint() ?? lobbyHint(chat) ?? turnHint(chat) ?? { ...idle, offer };
}

function dmHint(): Hint | undefined {
  const newest = [...state.unread.keys()].findLast((id) => id !== state.room.channel.id);
  const seat = state.room.seats.find(({ dmId }) => dmId === newest);
  if (!seat) return undefined;
  return {
    text: `${seat.name} has a new DM.`,
    offer: sitAs(seat) ?? { label: 'Open it', kind: 'seat', value: seat.id },
  };
}

function lobbyHint(chat: readonly MessageView[]): Hint | undefined {
  const lobby = chat.findLast(({ rows, privateTo }) => rows.length > 0 && !privateTo);
  if (!lobby || !hasButton(lobby, /join/i) || !lobby.rows.flat().some((it) => /start/i.test(JSON.stringify(it))))
    return undefined;
  const { seats } = state.room;
  const seated = seats.filter(({ id, name }) => lobby.text.includes(id) || lobby.text.includes(name));
  players = seated;
  const host = seats.find(({ id }) => id === lobby.used?.seatId) ?? seated[0];
  const free = seats.find((seat) => !seated.includes(seat));
  if (!seated.includes(state.seat)) return { text: `Press Join to seat ${state.seat.name} at the table.` };
  if (seated.length < 2 && free) return { text: 'A game needs two. Switch seat and press Join.', offer: sitAs(free) };
  return host && { text: `Seat more players, or press Start as ${host.name}.`, offer: sitAs(host) };
}

function turnHint(chat: readonly MessageView[]): Hint | undefined {
  const { seat, room } = state;
  const panel = [...state.messages.values()].findLast((it) => it.channelId !== room.channel.id && it.rows.length > 0);
  const king = panel && hasButton(panel, /./) ? room.seats.find(({ dmId }) => dmId === panel.channelId) : undefined;
  if (panel && king && hasButton(panel, /ready/i)) {
    return { text: `${king.name} is king. Look at the secret sheet in the DM, and press Ready.`, offer: sitAs(king) };
  }
  if (panel && king && hasButton(panel, /:choose$/)) {
    return { text: `${king.name} is the artist. Choose an object in the DM.`, offer: sitAs(king) };
  }
  const board = chat.findLast(countsDown);
  if (!board) return undefined;
  if (hasButton(board, /claim/i)) return { text: 'Sit as somebody on the active team, and claim the crown.' };
  if (hasButton(board, /concede/i)) return { text: 'A foul was called. Concede it as the active team, or play on.' };
  if (!hasButton(board, /:guess$/i)) return { text: 'The sand isn’t running yet.' };
  if (king !== seat) return { text: `The sand is running. Type your guess in #${room.channel.name}.` };
  const guesser = players.find(({ id }) => id !== seat.id);
  return {
    text: 'Draw with the buttons in the DM. Then switch seat and guess.',
    offer: guesser && sitAs(guesser),
  };
}
