import { expect, test } from 'vitest';
import { HOST } from '../../src/base/workers.ts';
import { publicView } from '../../src/game/audience.ts';
import { boardView } from '../../src/views/board.ts';
import { closingView } from '../../src/views/closing.ts';
import { Rules } from '../support/rules.ts';

const noPhotos = { ...HOST, loadPhoto: async () => undefined };

function boardOf(game: Rules['game'], now: number) {
  const shown = publicView(game);
  return boardView(shown, shown.turn!, { now, canReadChat: true, isKingsDmClosed: false }).picture!.render(noPhotos);
}

test('[R] in artist mode, names and points are written on the board', async () => {
  const rules = Rules.started(2, { mode: 'artist' });
  rules.playTurns('g');
  rules.begin();
  const { game, now } = rules;
  const [board, again, renamed, pointless] = await Promise.all(
    [game, structuredClone(game), { ...game, names: { ...game.names, p1: 'Owl' } }, { ...game, history: [] }].map(
      (each) => boardOf(each, now),
    ),
  );
  expect([again, renamed, pointless].map((other) => board!.equals(other!))).toEqual([true, false, false]);
});

test('the closing picture names who drew and who guessed each drawing', async () => {
  const rules = Rules.started(4);
  rules.playTurns('glll');
  const { game } = rules;
  const wall = (names: Record<string, string>) =>
    closingView({ ...game, names: { ...game.names, ...names } }, game.ending!).picture!.render(noPhotos);
  const [plain, otherKing, bystander] = await Promise.all([wall({}), wall({ p4: 'Owl' }), wall({ p9: 'Owl' })]);
  const otherGuesser = closingView(
    {
      ...game,
      history: game.history.map((turn) => ({ ...turn, taker: turn.taker && { ...turn.taker, playerId: 'p3' } })),
    },
    game.ending!,
  );
  expect(
    [otherKing, await otherGuesser.picture!.render(noPhotos), bystander].map((other) => plain.equals(other)),
  ).toEqual([false, false, true]);
});
