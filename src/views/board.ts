// The message that the channel watches during a turn.
import type { PublicGame } from '../game/audience.ts';
import type { PublicTurn } from '../game/game.ts';
import { rulesOf } from '../game/modes/index.ts';
import { button, row, tableControlId, turnButton } from './controls.ts';
import type { BoardContext, StyleView } from './hooks.ts';
import { hourglass } from './hourglass.ts';
import { dotted, lines, mention, plain, smallPrint } from './markup.ts';
import { viewOf } from './modes/index.ts';
import { deckName, wrongGuesses } from './standing.ts';
import type { Row, View } from './view.ts';
import { sayIn } from './words.ts';

export type Surroundings = Pick<BoardContext, 'now' | 'canReadChat' | 'isKingsDmClosed'>;

export function boardView(game: PublicGame, turn: PublicTurn, surroundings: Surroundings): View {
  const say = sayIn(game.settings.language);
  const board: BoardContext = { say, game, turn, ...surroundings };
  const mode = viewOf(game);
  const style = mode.styleOf(game);
  const hasStarted = turn.startedAt !== null;
  const { deck } = game.settings;
  const rules = rulesOf(game);
  const turnNumber = say('game.board.turn', { number: rules.turnsPlayed(game) + 1, count: rules.turnCount(game) });
  const announcement = game.phase === 'ready' ? style.waiting(board) : mode.announcement?.(board);
  return {
    content: lines(
      `👑 ${dotted(style.king(board), turnNumber, deck !== null && `📚 ${plain(deckName(say, deck))}`)}`,
      mode.boardStanding?.(board) ?? mode.scoreLine(say, game),
      news(board),
      game.pausedAt === null ? announcement : `⏸️ ${say('game.board.paused')}`,
      hasStarted && dotted(hourglass(say, game, board.now), style.supplies(say, game), mode.note?.(board)),
      hasStarted && progress(board, style),
    ),
    rows: boardRows(board, style),
    picture: hasStarted ? style.boardPicture(board) : undefined,
  };
}

/** Changes at the table stay for the turn that they happened in. */
function news({ say, game, turn }: BoardContext): string | false {
  const items = game.news.filter((item) => item.turn === turn.number);
  return (
    items.length > 0 &&
    `🪑 ${items.map(({ kind, playerId }) => say(`game.news.${kind}`, { player: mention(playerId) })).join(' ')}`
  );
}

function progress(board: BoardContext, style: StyleView): string {
  const { say, game, turn, canReadChat } = board;
  const guesses = wrongGuesses(game);
  if (game.phase !== 'drawing' || game.pausedAt !== null) return lines(guesses);
  const howToGuess = canReadChat
    ? !guesses && !viewOf(game).announcement?.(board) && say('game.board.typeGuesses')
    : say('game.board.pressGuess');
  return lines(
    style.guidance(board),
    guesses,
    turn.hasSpectator && `👀 ${say('game.board.joinToGuess')}`,
    howToGuess && smallPrint(howToGuess),
  );
}

function boardRows(board: BoardContext, style: StyleView): Row[] {
  const { say, game, turn } = board;
  const mode = viewOf(game);
  const isPaused = game.pausedAt !== null;
  const isDrawing = game.phase === 'drawing' && !isPaused;
  const actions = row(
    isPaused
      ? turnButton(say, game, 'resume', { style: 'success' })
      : turnButton(say, game, 'guess', { emoji: '💬', style: 'primary', disabled: !isDrawing }),
    ...(mode.buttons?.(board) ?? []),
    (turn.kingId !== null || game.phase === 'claim') &&
      turnButton(say, game, 'sheet', { emoji: '👑', disabled: turn.kingId === null }),
    rulesOf(game).maxPlayers > 1 && button(tableControlId(game, 'join'), say('game.button.join')),
    turnButton(say, game, 'table', { emoji: '⚙️' }),
  );
  // A chat is anchored at its bottom, so rows come and go above this one.
  const prompt = !isPaused && mode.prompt?.(board);
  if (prompt) return [prompt, actions];
  return [...(turn.startedAt === null ? [] : style.boardTools(board, !isDrawing)), actions];
}
