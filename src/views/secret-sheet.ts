// The frame that every style's sheet shares: the secret, the sand and the guesses, round the style's own tools.

import { translationsOf } from '../game/answers.ts';
import { languageOfSeat } from '../game/own-language.ts';
import type { Scene } from '../render/scene.ts';
import { askingButton, type Button, row, selectRow, turnButton, turnControlId } from './controls.ts';
import type { SheetContext, StyleView } from './hooks.ts';
import { hourglass, phaseEnd, secondsLeft } from './hourglass.ts';
import { bold, channelLink, clip, dotted, lines, plain, smallPrint } from './markup.ts';
import { wrongGuesses } from './standing.ts';
import { type Picture, type Row, scenePicture, type View } from './view.ts';
import type { TextKey } from './words.ts';

/** A hint, up to four rows that hold Give up somewhere, and the picture. */
export type SheetTools = (
  sheet: SheetContext,
  isLocked: boolean,
  giveUp: Button,
) => View & {
  /** In place of the usual words before Ready. */
  readyText?: TextKey;
  isUnready?: boolean;
};

/** On a phone the text above the picture is out of view, so the secret is lettered under it, next to the panel. */
export function sheetPicture({ turn: { secret } }: SheetContext, alt: string, scene: Scene): Picture {
  return scenePicture('sheet.png', alt, { caption: secret.answers[0], ...scene }, secret.photoId);
}

export function secretSheet(sheet: SheetContext, style: Pick<StyleView, 'supplies'>, toolsOf: SheetTools): View {
  const { say, game, turn, now } = sheet;
  const [name = '', ...synonyms] = turn.secret.answers;
  const own = languageOfSeat(game, turn.kingId);
  const [ownName = name] = translationsOf(sheet)[own] ?? [];
  const names = ownName === name ? bold(plain(name)) : `${bold(plain(name))} (${plain(ownName)})`;
  const isLocked = game.phase !== 'drawing' || game.pausedAt !== null;
  const tools = toolsOf(sheet, isLocked, askingButton(say, game, 'giveUp'));
  const channel = channelLink(game.channelId);
  const isWaiting = game.phase === 'ready';
  return {
    content: lines(
      `👑 ${say('game.sheet.secret', { name: names })}`,
      synonyms.length > 0 && smallPrint(say('game.sheet.alsoRight', { answers: plain(synonyms.join(', '), 200) })),
      game.pausedAt !== null && `⏸️ ${say('game.board.paused')}`,
      game.phase === 'foul' && `🚩 ${say('game.sheet.foulCalled', { channel })}`,
      isWaiting
        ? game.pausedAt === null && say(tools.readyText ?? 'game.sheet.getReady', { channel, when: phaseEnd(sheet) })
        : lines(dotted(hourglass(say, game, now), style.supplies(say, game), sheet.note), wrongGuesses(game)),
      turn.guesses.length > 0 && smallPrint(say('game.sheet.howToAccept')),
      smallPrint(tools.content),
    ),
    rows: [
      ...(tools.rows ?? []),
      isWaiting
        ? row(turnButton(say, game, 'ready', { emoji: '⏳', style: 'success', disabled: tools.isUnready }))
        : acceptRow(sheet),
    ],
    picture: tools.picture,
  };
}

/** For the same reason as `sheetPicture`, the select's label repeats the sand and the guesses. */
function acceptRow({ say, game, turn: { guesses }, now }: SheetContext): Row {
  const latest = guesses
    .slice(-3)
    .reverse()
    .map(({ text }) => clip(text, 20));
  const summary = dotted(`⏳ ${secondsLeft(say, game, now)}`, latest.length > 0 && `❌ ${latest.join(', ')}`);
  return selectRow(
    turnControlId(game, 'accept'),
    dotted(summary, guesses.length > 0 && say('game.sheet.accept')),
    guesses
      .toReversed()
      .map(({ id, text, playerId }) => ({ value: String(id), label: text, description: game.names[playerId] })),
  );
}
