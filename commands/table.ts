// How a command or a control reaches its game. Whatever the door, a move goes through `makeMove`.

import { blockers } from '../src/discord/permissions.ts';
import type { Visit } from '../src/discord/visit.ts';
import type { Move } from '../src/game/action.ts';
import { type Game, playerOf } from '../src/game/game.ts';
import { dotted } from '../src/views/markup.ts';
import { teamName } from '../src/views/standing.ts';
import type { TextKey } from '../src/views/words.ts';

/** A game, and the turn that a control was made for. */
export interface Target {
  gameId: string;
  turn?: number;
}

/** The game in this channel, or in a DM the player's own. If there is none here, the visit has been dealt with. */
export async function gameHere(visit: Visit, prefer: 'channel' | 'seat' = 'channel'): Promise<Game | undefined> {
  const { tables } = visit.bot;
  const [here, seat] = [tables.inChannel(visit.channelId), tables.seatOf(visit.actor.id)];
  const wantsSeat = prefer === 'seat' || (!here && !visit.interaction.guildId);
  if (wantsSeat && !seat && (await visit.passOn())) return undefined;
  const game = wantsSeat ? (seat ?? here) : here;
  if (!game) await visit.refuse(seat ? { code: 'gameElsewhere', channelId: seat.channelId } : { code: 'noGame' });
  return game;
}

/** Refuses, and returns false, if the bot couldn't show the game. */
export async function checkPermissions(visit: Visit, channelId: string = visit.channelId): Promise<boolean> {
  const permissions = blockers(channelId === visit.channelId ? visit.lacks : visit.bot.lacks(channelId));
  if (permissions.length > 0) await visit.refuse({ code: 'missingPermissions', permissions });
  return permissions.length === 0;
}

/** The game after the move. Undefined if it was refused, which the player has then been told. */
export async function makeMove(visit: Visit, { gameId, turn }: Target, move: Move): Promise<Game | undefined> {
  const { tables } = visit.bot;
  const game = tables.withId(gameId);
  if (game) visit.language = game.settings.language;
  const isWayOut = move.type === 'leave' || move.type === 'stop' || move.type === 'pause';
  if (game && !isWayOut && !(await checkPermissions(visit, game.channelId))) return undefined;

  // Manage Messages counts only where the game is played.
  const actor = { ...visit.actor, isModerator: visit.actor.isModerator && game?.channelId === visit.channelId };
  const outcome = await tables.act(gameId, { ...move, actor, turn });
  if (outcome.ok) return outcome.value;
  await visit.refuse(outcome.problem);
}

/** Answers in private, and lends the game the interaction's token. */
export async function confirm(visit: Visit, game: Game, text: TextKey): Promise<void> {
  const team = text === 'game.done.join' && playerOf(game, visit.actor.id)?.team;
  await visit.reply(dotted(visit.say(text), team && teamName(visit.say, team)));
  visit.bot.presenter.touch(game.id, visit.touch());
}

type Confirmable = Extract<TextKey, `game.done.${Move['type']}`> extends `game.done.${infer Type}` ? Type : never;

/** The whole of a command that makes one move. */
export async function commandMove(visit: Visit, move: Move & { type: Confirmable }, prefer?: 'seat'): Promise<void> {
  const game = await gameHere(visit, prefer);
  const after = game && (await makeMove(visit, { gameId: game.id }, move));
  if (after) await confirm(visit, after, `game.done.${move.type}`);
}

/** Tells the guesser how it went. The others see a wrong guess on the board. */
export async function makeGuess(visit: Visit, target: Target, text: string): Promise<void> {
  const at = visit.interaction.createdTimestamp;
  const game = await makeMove(visit, target, { type: 'guess', text, at });
  const right = game?.turn?.rightGuess?.guess;
  // Only an author's right guess in solo ends the turn at once.
  const hasEndedTurn = game?.turn?.startedAt === null || game?.phase === 'over';
  const isRight = hasEndedTurn || (right?.playerId === visit.actor.id && right.at === at);
  if (game) await confirm(visit, game, isRight ? 'game.done.rightGuess' : 'game.done.wrongGuess');
}

/** Shows the king's sheet as a private reply, which the presenter then keeps current. */
export async function showSheet(visit: Visit, game: Game): Promise<void> {
  const { turn } = game;
  if (!turn) return visit.refuse({ code: 'notStarted' });
  if (turn.kingId !== visit.actor.id) return visit.refuse({ code: 'notKing' });
  const id = await visit.replyWithOriginal({ content: '👑' }, 'private');
  if (!id) return visit.refuse({ code: 'fault' });
  visit.bot.presenter.touch(game.id, visit.touch({ id, turn: turn.number, isPrivateSheet: true }));
}
