// A server's past drawings: a wall for each page, and a replay of any one of them.
import { makePath } from '../../drawing/freehand.ts';
import type { FinishedTurn } from '../../game/game.ts';
import { renderReplay, renderWall } from '../../render/pictures.ts';
import type { Scene } from '../../render/scene.ts';
import { describePicture } from '../alt-text.ts';
import { drawingOf } from '../closing.ts';
import { button, controlId, row, selectRow } from '../controls.ts';
import { timestamp } from '../formats.ts';
import { bold, dotted, lines, plain } from '../markup.ts';
import { outcomeEmoji } from '../reveal.ts';
import { type Picture, picture, type Row, scenePicture, type View } from '../view.ts';
import type { Say } from '../words.ts';
import { type Names, playerName } from './names.ts';
import { type Paging, pagerRows } from './pager.ts';

export interface ShownDrawing
  extends Pick<FinishedTurn, 'name' | 'motif' | 'drawn' | 'lines' | 'placed' | 'number' | 'endedAt' | 'outcome'> {
  gameId: string;
  kingId: string | null;
  guesserId: string | null;
}

export interface ShownGallery extends Paging {
  total: number;
  drawings: readonly ShownDrawing[];
}

export function galleryView(say: Say, gallery: ShownGallery, names: Names): View {
  const { page, pages, total, drawings } = gallery;
  const title = `🖼️ ${bold(say('standings.gallery.title'))}`;
  if (total === 0) return { content: lines(title, `🌱 ${say('standings.gallery.empty')}`) };
  const exhibits = drawings.map((drawing, index) => ({
    scene: drawingOf(drawing),
    title: numbered(drawing, index),
    notes: [],
  }));
  // The names come first, as the end may be cut off.
  const alt = lines(
    say('standings.gallery.alt', { names: drawings.map(({ name }) => name ?? '?').join(', ') }),
    ...drawings.map((drawing, index) => `${numbered(drawing, index)}. ${inkText(say, drawing)}`),
  );
  return {
    content: lines(
      dotted(
        title,
        say('standings.gallery.total', { count: total }),
        pages > 1 && say('standings.page', { page, pages }),
      ),
      ...drawings.map((drawing, index) => `${index + 1}. ${credits(say, drawing, names)}`),
    ),
    rows: [replayRow(say, gallery), ...pagerRows(controlId('gallery', 'page'), gallery)],
    picture: picture(
      'gallery.png',
      alt,
      drawings.map((drawing) => [keyOf(drawing), drawing.name]),
      (request) => renderWall(exhibits, {}, request),
    ),
  };
}

/** `gallery` is the page that the drawing was picked on. */
export function replayView(
  say: Say,
  drawing: ShownDrawing,
  gallery: ShownGallery,
  names: Names,
  mayRemove: boolean,
): View {
  const id = (verb: string): string => controlId('exhibit', verb, drawing.gameId, drawing.number, gallery.page);
  const back = button(controlId('gallery', 'page', gallery.page), say('standings.gallery.back'), { emoji: '🖼️' });
  const alt = `${say('standings.gallery.replayAlt', { name: drawing.name ?? '' })}. ${inkText(say, drawing)}`;
  return {
    content: dotted(`🎞️ ${credits(say, drawing, names)}`, timestamp(drawing.endedAt, 'd')),
    rows: [
      replayRow(say, gallery),
      row(
        back,
        button(id('report'), say('moderation.button.report'), { emoji: '🚩' }),
        mayRemove && button(id('ask'), say('moderation.button.remove'), { emoji: '🗑️' }),
      ),
    ],
    picture: picture('replay.gif', alt, keyOf(drawing), (request) => renderReplay(replayScene(drawing), request)),
  };
}

/** Its Yes lies where no button lay, out of a second tap's way. */
export function removeDrawingView(say: Say, drawing: ShownDrawing, page: number, names: Names): View {
  const remove = controlId('exhibit', 'remove', drawing.gameId, drawing.number, page);
  return {
    content: lines(`🎞️ ${credits(say, drawing, names)}`, `🗑️ ${say('moderation.gallery.askRemove')}`),
    rows: [
      row(button(remove, say('moderation.button.remove'), { style: 'danger' })),
      row(button(controlId('gallery', 'page', page), say('moderation.button.keep'), { style: 'primary' })),
    ],
    picture: stillPicture(say, drawing),
  };
}

export function stillPicture(say: Say, drawing: ShownDrawing): Picture {
  return scenePicture('drawing.png', `${drawing.name ?? '?'}. ${inkText(say, drawing)}`, replayScene(drawing));
}

/** A motif that was guessed from its crowns alone has only its own strokes to replay. */
function replayScene(drawing: ShownDrawing): Scene {
  const scene = drawingOf(drawing);
  return drawing.drawn.length + drawing.lines.length > 0 ? scene : { ...scene, strokes: drawing.motif.strokes };
}

function inkText(say: Say, drawing: ShownDrawing): string {
  const { motif, drawn, lines: traced, placed } = drawing;
  if (placed) return describePicture(say, replayScene(drawing));
  if (traced.length > 0) return say('game.board.traceAlt', { cells: traced.map(makePath).join(', ') });
  return describePicture(say, { points: motif.points, strokes: drawn.length > 0 ? drawn : motif.strokes });
}

function replayRow(say: Say, { page, drawings }: ShownGallery): Row {
  const options = drawings.map((drawing, index) => ({
    value: keyOf(drawing),
    label: numbered(drawing, index),
    description: index === 0 ? say('moderation.gallery.pick') : undefined,
  }));
  return selectRow(controlId('gallery', 'replay', page), say('standings.gallery.replay'), options);
}

export function credits(say: Say, { name, kingId, guesserId, outcome }: ShownDrawing, names: Names): string {
  return dotted(
    bold(plain(name ?? '?', 60)),
    `👑 ${kingId === null ? say('standings.gallery.bot') : playerName(names, kingId)}`,
    guesserId === null ? missText(say, outcome) : `💡 ${playerName(names, guesserId)}`,
  );
}

function missText(say: Say, outcome: ShownDrawing['outcome']): string {
  return `${outcomeEmoji(outcome)} ${say(outcome === 'gaveUp' ? 'standings.gallery.gaveUp' : 'game.closing.notGuessed')}`;
}

function numbered({ name }: ShownDrawing, index: number): string {
  return `${index + 1}. ${name ?? '?'}`;
}

function keyOf({ gameId, number }: ShownDrawing): string {
  return `${gameId}:${number}`;
}
