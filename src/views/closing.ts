import { countedTurns, type Ending, type FinishedTurn, type Table } from '../game/game.ts';
import { winningTeams } from '../game/modes/teams.ts';
import { renderWall } from '../render/pictures.ts';
import type { Scene } from '../render/scene.ts';
import { button, controlId, row } from './controls.ts';
import { lines, mentions } from './markup.ts';
import { scoreLine } from './standing.ts';
import { type Picture, picture, type View, withPhoto } from './view.ts';
import { type Say, sayIn } from './words.ts';

const WALL_SIZE = 48;

export function closingView(table: Table, ending: Ending): View {
  const say = sayIn(table.settings.language);
  const { mode, language, seconds, pen, ink, rounds, pencil, deck } = table.settings;
  // The button carries the settings, so that it outlives the game. The deck goes last, as it may hold colons.
  const again = controlId('again', mode, language, seconds, pen, ink ?? '', rounds ?? '', String(pencil), deck ?? '');
  const turns = countedTurns(table).filter(({ name }) => name !== null);
  return {
    content:
      ending.kind === 'result'
        ? lines(verdict(say, table, ending.winnerIds), scoreLine(say, table))
        : `🛑 ${say(`game.closing.${ending.kind}`)}`,
    rows: [row(button(again, say('game.button.again'), { emoji: '🔁', style: 'primary' }))],
    picture: turns.length > 0 ? wall(say, table, turns.slice(-WALL_SIZE)) : undefined,
  };
}

function verdict(say: Say, table: Table, winnerIds: string[]): string {
  const { mode } = table.settings;
  const winners = mentions(winnerIds);
  if (winnerIds.length === 0)
    return `💔 ${say(mode === 'solo' ? 'game.closing.nobodyGuessed' : 'game.closing.everybodyLoses')}`;
  if (mode === 'coop') return `🏆 ${say('game.closing.everybodyWins', { winners })}`;
  if (mode !== 'teams') return `🏆 ${say('game.closing.winners', { winners, count: winnerIds.length })}`;
  const [team = 'gold', tied] = winningTeams(table);
  return `🏆 ${say(tied ? 'game.closing.tie' : 'game.closing.teamWins', { winners, team: say(`game.team.${team}`) })}`;
}

/** What the table drew, over the rest of the motif in grey. */
export function drawingOf({ motif, drawn, lines: traced }: Pick<FinishedTurn, 'motif' | 'drawn' | 'lines'>): Scene {
  return { paper: 'reveal', points: motif.points, strokes: drawn, pending: motif.strokes, lines: traced };
}

function wall(say: Say, { names, id }: Table, turns: FinishedTurn[]): Picture {
  const notes = ({ kingId, taker }: FinishedTurn): string[] => [
    ...(kingId ? [say('game.closing.drawnBy', { name: names[kingId] ?? '' })] : []),
    taker ? say('game.closing.guessedBy', { name: names[taker.playerId] ?? '' }) : say('game.closing.notGuessed'),
  ];
  const alt = say('game.closing.alt', { names: turns.map(({ name }) => name).join(', ') });
  return picture('drawings.png', alt, id, async (loadPhoto) => {
    const exhibits = turns.map(async (turn) => ({
      scene: await withPhoto(drawingOf(turn), turn.drawn.length > 0 ? null : turn.photoId, loadPhoto),
      title: turn.name ?? '',
      notes: notes(turn),
    }));
    return renderWall(await Promise.all(exhibits));
  });
}
