import { makePath } from '../../../drawing/freehand.ts';
import { artistPoints } from '../../../game/modes/artist/index.ts';
import { ATTEMPTS, traces } from '../../../game/modes/artist/tracing.ts';
import { renderTrace } from '../../../render/pictures.ts';
import type { ModeView, StyleView } from '../../hooks.ts';
import { mention, smallPrint } from '../../markup.ts';
import { secretSheet } from '../../secret-sheet.ts';
import { playersLine, pointsLine, winnersLine } from '../../standing.ts';
import { ideasView } from '../../styles/ideas.ts';
import { boardScene, quick, waitingFor } from '../../styles/quick.ts';
import { picture, scenePicture } from '../../view.ts';
import { easel } from './easel.ts';
import { liveBoard, liveSheet } from './live.ts';

const tracing: StyleView = {
  king: quick.king,
  liveBoard,
  liveSheet,
  // Many phones don't play a GIF by themselves.
  guidance: ({ say, turn }) => traces.of(turn).length > 0 && smallPrint(say('game.board.tapToPlay')),
  boardTools: () => [],
  waiting: (board) => waitingFor(board, 'game.board.choosing'),
  supplies: (say, { turn }) => say('game.board.attempt', { count: turn ? traces.of(turn).length : 0, limit: ATTEMPTS }),
  sheet: (sheet) =>
    sheet.turn.secret.answers.length === 0 ? ideasView(sheet, 'game.sheet.choose') : secretSheet(sheet, tracing, easel),

  boardPicture(board) {
    const { say, game, turn } = board;
    const { pencil } = game.settings;
    const scores = [...artistPoints(game)].map(([id, points]) => ({
      name: game.names[id] ?? '',
      points,
      isKing: id === turn.kingId,
    }));
    const scene = { ...boardScene(board), scores };
    const made = traces.of(turn);
    const latest = made.at(-1);
    if (!latest) return scenePicture('board.png', say('game.board.alt', { crowns: '–', strokes: '–' }), scene);
    const trace = { scene: { ...scene, lines: pencil ? made.slice(0, -1).flat() : [] }, lines: latest, pencil };
    const alt = say('game.board.traceAlt', { cells: latest.map(makePath).join(', ') });
    return picture('board.gif', alt, [trace, made.length], (request) => renderTrace(trace, request));
  },
};

export const artist: ModeView = {
  pitch: 'game.pitch.artist',
  lobbyNote: (say, { players }) => players.length === 2 && `🤝 ${say('game.lobby.onlyTie')}`,
  helpPage: 'artist',
  styleOf: () => tracing,
  points: artistPoints,
  scoreLine: (_say, table) => pointsLine(artistPoints(table)),
  // Once there is a picture, the points are written on it.
  boardStanding: ({ say, game, turn }) => (turn.startedAt === null ? artist.scoreLine(say, game) : playersLine(game)),
  consequence: (say, { kingId, taker }) =>
    taker
      ? say('game.reveal.pointEach', { king: mention(kingId), player: mention(taker.playerId) })
      : say('game.reveal.noPoints'),
  verdict: (say, _table, winnerIds) => winnersLine(say, winnerIds) || say('game.closing.nobodyScored'),
};
