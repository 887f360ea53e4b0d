// The message that the channel watches during a turn.
import { makeCell, makeCells } from '../drawing/cell.ts';
import { makeStrokes } from '../drawing/notation.ts';
import type { PublicGame } from '../game/audience.ts';
import { membersOf, TEAMS, type Team } from '../game/game.ts';
import { artistPoints } from '../game/modes/artist.ts';
import { soloWorth } from '../game/modes/solo.ts';
import { teamScore } from '../game/modes/teams.ts';
import { isPenFree } from '../game/pen.ts';
import { renderTrace } from '../render/pictures.ts';
import type { Scene } from '../render/scene.ts';
import { type ButtonLook, button, row, tableControlId, turnControlId } from './controls.ts';
import { hourglass } from './hourglass.ts';
import { countdown, dotted, lines, mention, mentions, plain, smallPrint } from './markup.ts';
import { panelRows } from './panel.ts';
import { deckName, scoreLine, supplies, teamName, turnOf, wrongGuesses } from './standing.ts';
import { type Picture, picture, type Row, scenePicture, type View } from './view.ts';
import { type Say, sayIn } from './words.ts';

type PublicTurn = NonNullable<PublicGame['turn']>;

export interface Surroundings {
  now: number;
  canReadChat: boolean;
  isKingsDmClosed: boolean;
}

export function boardView(game: PublicGame, turn: PublicTurn, surroundings: Surroundings): View {
  const say = sayIn(game.settings.language);
  const hasStarted = turn.startedAt !== null;
  const hasScoresInPicture = hasStarted && game.settings.mode === 'artist';
  return {
    content: lines(
      headline(say, game, turn),
      game.settings.mode === 'teams' ? sides(say, game, turn) : !hasScoresInPicture && scoreLine(say, game),
      game.pausedAt === null ? announcement(say, game, turn, surroundings) : `⏸️ ${say('game.board.paused')}`,
      hasStarted && progress(say, game, turn, surroundings),
    ),
    rows: boardRows(say, game, turn),
    picture: hasStarted ? boardPicture(say, game, turn) : undefined,
  };
}

function headline(say: Say, game: PublicGame, { kingId }: PublicTurn): string {
  const { mode, deck } = game.settings;
  const king =
    mode === 'solo' ? say('game.board.botKing') : kingId && say('game.board.king', { king: mention(kingId) });
  return `👑 ${dotted(king, turnOf(say, game), deck !== null && `📚 ${plain(deckName(say, deck))}`)}`;
}

function sides(say: Say, game: PublicGame, turn: PublicTurn): string {
  const side = (team: Team): string =>
    dotted(
      `${teamName(say, team)} ${teamScore(game, team)}`,
      team !== turn.team && say('game.board.referees'),
      mentions(membersOf(game, team)),
    );
  return lines(...TEAMS.map(side));
}

function announcement(say: Say, game: PublicGame, turn: PublicTurn, surroundings: Surroundings): string | false {
  const values = {
    when: countdown(game.deadline),
    king: mention(turn.kingId),
    team: say(`game.team.${turn.team ?? 'gold'}`),
  };
  if (game.phase === 'claim') return say('game.board.claim', values);
  if (game.phase === 'foul' && turn.foul) {
    const { refereeId, deniedBy } = turn.foul;
    const denials = deniedBy.length > 0 && smallPrint(say('game.board.denials', { players: mentions(deniedBy) }));
    return lines(`🚩 ${say('game.board.foul', { ...values, referee: mention(refereeId) })}`, denials);
  }
  if (game.phase !== 'ready') return false;
  if (game.settings.mode === 'solo') return say('game.board.soloNext', values);
  if (surroundings.isKingsDmClosed) return say('game.board.dmClosed', values);
  return say(game.settings.mode === 'artist' ? 'game.board.choosing' : 'game.board.studying', values);
}

function progress(say: Say, game: PublicGame, turn: PublicTurn, { now, canReadChat }: Surroundings): string {
  const worth =
    game.settings.mode === 'solo' && say('game.board.worth', { count: soloWorth(turn.board.strokes.length) });
  const holder = turn.penHolderId && say('game.board.penHolder', { player: mention(turn.penHolderId) });
  const guesses = wrongGuesses(game);
  const isRunning = game.phase === 'drawing' && game.pausedAt === null;
  const howToGuess = canReadChat ? !guesses && say('game.board.typeGuesses') : say('game.board.pressGuess');
  return lines(
    dotted(hourglass(say, game, now), supplies(say, game), worth),
    isRunning && holder && `✏️ ${isPenFree(game, now) ? say('game.board.penFree') : holder}`,
    guesses,
    isRunning && howToGuess && smallPrint(howToGuess),
  );
}

function boardRows(say: Say, game: PublicGame, turn: PublicTurn): Row[] {
  const { phase, settings } = game;
  const isPaused = game.pausedAt !== null;
  const isSolo = settings.mode === 'solo';
  const inTurn = (
    verb: 'claim' | 'guess' | 'sheet' | 'callFoul' | 'concede' | 'playOn' | 'resume' | 'table',
    look?: ButtonLook,
  ) => button(turnControlId(game, verb), say(`game.button.${verb}`), look);

  const isDrawing = phase === 'drawing' && !isPaused;
  const actions = row(
    isPaused && inTurn('resume', { style: 'success' }),
    phase === 'claim' && !isPaused && inTurn('claim', { emoji: '👑', style: 'success' }),
    phase === 'foul' && !isPaused && inTurn('concede', { style: 'danger' }),
    phase === 'foul' && !isPaused && inTurn('playOn', { style: 'success' }),
    isDrawing && inTurn('guess', { emoji: '💬', style: 'primary' }),
    isDrawing && settings.mode === 'teams' && inTurn('callFoul', { emoji: '🚩', disabled: turn.foul !== null }),
    turn.kingId !== null && inTurn('sheet', { emoji: '👑' }),
    !isSolo && button(tableControlId(game, 'join'), say('game.button.join')),
    inTurn('table', { emoji: '⚙️' }),
  );
  if (settings.pen === 'king' || turn.startedAt === null) return [actions];
  const idOf = (press: string | number): string => turnControlId(game, 'press', press);
  return [...panelRows(say, { pen: turn.pen, crowns: turn.board.points.length, isLocked: !isDrawing, idOf }), actions];
}

function boardPicture(say: Say, game: PublicGame, turn: PublicTurn): Picture {
  const { deck, mode, pencil } = game.settings;
  const { points, strokes } = turn.board;
  const scene: Scene = {
    paper: 'board',
    points,
    strokes,
    newest: turn.newest,
    caption: deck ? deckName(say, deck) : undefined,
  };
  if (mode !== 'artist') {
    const crowns = points.map((point, index) => `${index + 1} ${makeCell(point)}`).join(', ');
    return scenePicture('board.png', say('game.board.alt', { crowns, strokes: makeStrokes(strokes) || '–' }), scene);
  }

  const scores = [...artistPoints(game)].map(([id, score]) => ({
    name: game.names[id] ?? '',
    points: score,
    isKing: id === turn.kingId,
  }));
  const latest = turn.traces.at(-1);
  if (!latest)
    return scenePicture('board.png', say('game.board.alt', { crowns: '–', strokes: '–' }), { ...scene, scores });
  const trace = {
    scene: { ...scene, scores, lines: pencil ? turn.traces.slice(0, -1).flat() : [] },
    lines: latest,
    pencil,
  };
  const alt = say('game.board.traceAlt', { cells: latest.map(makeCells).join(', ') });
  return picture('board.gif', alt, [trace, turn.traces.length], () => renderTrace(trace));
}
