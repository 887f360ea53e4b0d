import { countedTurns, type Ending, type FinishedTurn, type Table } from '../game/game.ts';
import { renderWall } from '../render/pictures.ts';
import type { Scene } from '../render/scene.ts';
import { button, row } from './controls.ts';
import { lines } from './markup.ts';
import { viewOf } from './modes/index.ts';
import { playAgainId } from './settings.ts';
import { type Picture, picture, type View, withPhoto } from './view.ts';
import { type Say, sayIn } from './words.ts';

const WALL_SIZE = 48;

export function closingView(table: Table, ending: Ending): View {
  const say = sayIn(table.settings.language);
  const { verdict, scoreLine, honours } = viewOf(table);
  const turns = countedTurns(table).filter(({ name }) => name !== null);
  return {
    content:
      ending.kind === 'result'
        ? lines(
            `${ending.winnerIds.length > 0 ? '🏆' : '💔'} ${verdict(say, table, ending.winnerIds)}`,
            scoreLine(say, table),
            honours?.(say, table),
          )
        : lines(`🛑 ${say(`game.closing.${ending.kind}`)}`, turns.length > 0 && scoreLine(say, table)),
    rows: [row(button(playAgainId(table.settings), say('game.button.again'), { emoji: '🔁', style: 'primary' }))],
    picture: turns.length > 0 ? wall(say, table, turns.slice(-WALL_SIZE)) : undefined,
  };
}

/** What the table drew, over the rest of the motif in grey. */
export function drawingOf(turn: Pick<FinishedTurn, 'motif' | 'drawn' | 'lines' | 'placed'>): Scene {
  const { motif, drawn: strokes, lines: traced, placed } = turn;
  // The motif's strokes mean nothing between crowns that stood elsewhere.
  if (placed && strokes.length + traced.length > 0) return { paper: 'reveal', points: placed, strokes, lines: traced };
  return { paper: 'reveal', points: motif.points, strokes, pending: motif.strokes, lines: traced };
}

function wall(say: Say, table: Table, turns: FinishedTurn[]): Picture {
  const { names, id } = table;
  const notes = ({ kingId, taker }: FinishedTurn): string[] => [
    ...(kingId ? [say('game.closing.drawnBy', { name: names[kingId] ?? '' })] : []),
    taker ? say('game.closing.guessedBy', { name: names[taker.playerId] ?? '' }) : say('game.closing.notGuessed'),
  ];
  const alt = say('game.closing.alt', { names: turns.map(({ name }) => name).join(', ') });
  return picture('drawings.png', alt, id, async (request) => {
    const exhibits = turns.map(async (turn) => ({
      scene: await withPhoto(drawingOf(turn), turn.drawn.length > 0 ? null : turn.photoId, request.loadPhoto),
      title: turn.name ?? '',
      notes: notes(turn),
    }));
    return renderWall(await Promise.all(exhibits), { podium: viewOf(table).podium?.(table) }, request);
  });
}
