// What the king alone sees. This is the only view that is handed a running turn's secret.
import type { APIButtonComponentWithCustomId } from 'discord-api-types/v10';
import { strokeKey } from '../drawing/stroke.ts';
import type { Game, Turn } from '../game/game.ts';
import { button, row, selectRow, turnControlId } from './controls.ts';
import { easelParts, ideasView } from './easel.ts';
import { hourglass } from './hourglass.ts';
import { bold, channelLink, countdown, dotted, lines, plain, smallPrint } from './markup.ts';
import { panelRows } from './panel.ts';
import { supplies, wrongGuesses } from './standing.ts';
import { type Row, scenePicture, type View } from './view.ts';
import { type Say, sayIn } from './words.ts';

export function sheetView(game: Game, turn: Turn, now: number): View {
  const say = sayIn(game.settings.language);
  const [name, ...synonyms] = turn.secret.answers;
  if (name === undefined) return ideasView(say, game, turn);

  const isLocked = game.phase !== 'drawing' || game.pausedAt !== null;
  const giveUp = button(turnControlId(game, 'giveUp'), say('game.button.giveUp'), { style: 'danger' });
  const parts = (game.settings.mode === 'artist' ? easelParts : drawingParts)(say, game, turn, isLocked, giveUp);
  const channel = channelLink(game.channelId);
  const isWaiting = game.phase === 'ready';
  return {
    content: lines(
      `👑 ${say('game.sheet.secret', { name: bold(plain(name)) })}`,
      synonyms.length > 0 && smallPrint(say('game.sheet.alsoRight', { answers: plain(synonyms.join(', '), 200) })),
      game.pausedAt !== null && `⏸️ ${say('game.board.paused')}`,
      game.phase === 'foul' && `🚩 ${say('game.sheet.foulCalled', { channel })}`,
      isWaiting
        ? game.pausedAt === null && say('game.sheet.getReady', { channel, when: countdown(game.deadline) })
        : lines(dotted(hourglass(say, game, now), supplies(say, game)), wrongGuesses(game)),
      smallPrint(parts.content),
    ),
    rows: [...(parts.rows ?? []), isWaiting ? readyRow(say, game) : acceptRow(say, game, turn)],
    picture: parts.picture,
  };
}

function drawingParts(
  say: Say,
  game: Game,
  turn: Turn,
  isLocked: boolean,
  giveUp: APIButtonComponentWithCustomId,
): View {
  const { secret, board, pen, newest } = turn;
  const holdsPen = game.settings.pen === 'king';
  const drawn = new Set(board.strokes.map(strokeKey));
  const idOf = (press: string | number): string => turnControlId(game, 'press', press);
  return {
    content: say(holdsPen ? 'game.sheet.howToDraw' : 'game.sheet.howToDictate'),
    rows: holdsPen
      ? panelRows(say, { pen, crowns: secret.points.length, isLocked, idOf, lastButton: giveUp })
      : [row(giveUp)],
    picture: scenePicture(
      'sheet.png',
      say('game.sheet.alt'),
      {
        paper: 'sheet',
        points: secret.points,
        strokes: board.strokes,
        newest,
        pending: secret.strokes.filter((stroke) => !drawn.has(strokeKey(stroke))),
        heldCrown: holdsPen ? (pen.from ?? undefined) : undefined,
      },
      secret.photoId,
    ),
  };
}

function readyRow(say: Say, game: Game): Row {
  return row(button(turnControlId(game, 'ready'), say('game.button.ready'), { emoji: '⏳', style: 'success' }));
}

function acceptRow(say: Say, game: Game, { guesses }: Turn): Row {
  return selectRow(
    turnControlId(game, 'accept'),
    say(guesses.length > 0 ? 'game.sheet.accept' : 'game.sheet.noGuesses'),
    guesses
      .toReversed()
      .map(({ id, text, playerId }) => ({ value: String(id), label: text, description: game.names[playerId] })),
  );
}
