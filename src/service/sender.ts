// Who made a move, and when. None of it is taken from the move itself.
import type { Actor, Stamp } from '../game/action.ts';
import type { Game } from '../game/game.ts';
import { ownLanguageOf, type Speaker } from '../game/own-language.ts';
import type { Language } from '../languages/index.ts';

/** A player whom a front end has identified. */
export interface Sender {
  id: string;
  name: string;
  /** The player's own, if the bot speaks it. A typed message doesn't say, so it has that of the player's seat. */
  language?: Language;
  /** What Discord vouches for. Another front end has no such thing, and its moves count from their arrival. */
  discord?: {
    channelId: string;
    /** Discord's timestamp on the message or the interaction. */
    sentAt: number;
    hasManageMessages: boolean;
    message?: { id: string; isEdit: boolean };
  };
  /** The live board's page that numbered the move. */
  page?: { pageId: string; moveId: number };
}

export function stampOf({ id, name, language, discord, page }: Sender, game: Game, now: number): Stamp {
  const isAtTable = discord?.channelId === game.channelId;
  // Manage Messages counts only where the game is played.
  const isModerator = isAtTable && discord.hasManageMessages;
  const actor: Actor & Speaker = { id, name, isModerator, language: language ?? ownLanguageOf(game, id) };
  return {
    actor,
    at: discord?.sentAt ?? now,
    message: discord?.message && { isDm: !isAtTable, ...discord.message },
    receipt: page && { playerId: id, ...page },
  };
}
