// How a turn ended. Its motif is no secret any more.

import { crownsOf } from '../drawing/stroke.ts';
import { type FinishedTurn, isVoid, type Table, type TurnOutcome } from '../game/game.ts';
import { renderWall } from '../render/pictures.ts';
import type { Scene } from '../render/scene.ts';
import { describePicture } from './alt-text.ts';
import { button, controlId, row } from './controls.ts';
import { bold, channelLink, lines, mention, plain } from './markup.ts';
import { viewOf } from './modes/index.ts';
import { type Picture, picture, scenePicture, type View, withPhoto } from './view.ts';
import { type Say, sayIn } from './words.ts';

const EMOJI: Partial<Record<TurnOutcome, string>> = {
  guessed: '🎉',
  timeout: '⌛',
  gaveUp: '🏳️',
  saidTheWord: '🚩',
  conceded: '🚩',
};

export function outcomeEmoji(outcome: TurnOutcome): string {
  return EMOJI[outcome] ?? '⏭️';
}

export function revealView(table: Table, turn: FinishedTurn): View {
  const say = sayIn(table.settings.language);
  const mayBeKept = turn.ownAnswers && turn.taker && turn.drawn.length > 0 && table.guildId !== null;
  const keep = button(controlId('keep', table.id, turn.number), say('game.keep.button'), { emoji: '💾' });
  return {
    content: lines(
      outcomeLine(say, turn),
      isVoid(turn) ? say('game.reveal.void') : viewOf(table).consequence(say, turn),
    ),
    rows: mayBeKept ? [row(keep)] : [],
    picture: revealPicture(say, turn),
  };
}

/** The whole picture. Where the team placed the crowns, the sheet and then what they made of it. */
export function revealedScenes(say: Say, turn: FinishedTurn): { title: string; scene: Scene }[] {
  const { motif, drawn, lines: traced, photoId, motifId, placed } = turn;
  if (placed) {
    const hidden = placed.map((_, index) => index + 1).filter((crown) => !drawn.flatMap(crownsOf).includes(crown));
    return [
      { title: say('game.reveal.said'), scene: { paper: 'reveal', ...motif } },
      {
        title: say('game.reveal.done'),
        scene: { paper: 'reveal', points: placed, strokes: drawn, lines: traced, hidden },
      },
    ];
  }
  const strokes = motifId ? motif.strokes : drawn;
  if (strokes.length + traced.length === 0 && photoId === null) return [];
  return [{ title: '', scene: { paper: 'reveal', points: motif.points, strokes, lines: traced } }];
}

function revealPicture(say: Say, turn: FinishedTurn): Picture | undefined {
  const { name, photoId } = turn;
  const [sheet, made] = revealedScenes(say, turn);
  if (!sheet) return undefined;
  if (!made) return scenePicture('reveal.png', `${name}. ${describePicture(say, sheet.scene)}`, sheet.scene, photoId);
  const described = [sheet, made].map(({ title, scene }) => `${title}: ${describePicture(say, scene)}`);
  return picture('reveal.png', `${name}. ${described.join(' ')}`, [sheet.scene, made.scene, photoId], async (request) =>
    renderWall(
      [
        { ...sheet, scene: await withPhoto(sheet.scene, photoId, request.loadPhoto), notes: [] },
        { ...made, notes: [] },
      ],
      {},
      request,
    ),
  );
}

/** What the king's sheet turns into. */
export function spentSheetText(table: Table, turn: FinishedTurn): string {
  const say = sayIn(table.settings.language);
  return lines(outcomeLine(say, turn), say('game.sheet.back', { channel: channelLink(table.channelId) }));
}

function outcomeLine(say: Say, turn: FinishedTurn): string {
  const answer = turn.name === null ? '' : ` ${say('game.reveal.name', { name: bold(plain(turn.name)) })}`;
  return outcomeSentence(say, turn) + answer;
}

export function outcomeSentence(say: Say, { outcome, kingId, taker }: FinishedTurn): string {
  const seconds = Math.max(1, Math.round((taker?.afterMs ?? 0) / 1000));
  const what = say(`game.outcome.${outcome}`, {
    king: mention(kingId),
    player: mention(taker?.playerId ?? null),
    seconds,
  });
  return `${outcomeEmoji(outcome)} ${what}`;
}
