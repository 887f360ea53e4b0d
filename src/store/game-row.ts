// Checks a row of `games` as it is read. Nothing that it says quotes the row, which holds the king's secret.
import { z } from 'zod';
import { fail, ok, type Result } from '../base/result.ts';
import type { Game } from '../game/game.ts';
import { gameSchema } from '../game/schema.ts';
import { upgradeRow } from './game-format.ts';
import type { GameRow } from './game-tables.ts';

/** What Discord has been shown of a game, so that a restart neither repeats nor skips a message. */
export interface Display {
  /** The lobby or the board, and the turn that it belongs to. */
  stage: { turn: number; messageId: string } | null;
  /** The king's DM. It has no message if the DM was refused. */
  sheet: { turn: number; channelId: string; messageId: string | null } | null;
  /** How many finished turns the channel has been told of. */
  announced: number;
  /** The game's newest message in the channel. */
  lastPostId: string | null;
  /** Replaced boards that are still to be deleted. */
  litter: string[];
  /** Whether the closing message is posted. */
  isClosed: boolean;
}

export interface StoredGame {
  game: Game;
  display: Display | null;
  aliveAt: number;
}

const [id, count] = [z.string(), z.int().nonnegative()];

const displaySchema: z.ZodType<Display> = z.object({
  stage: z.object({ turn: count, messageId: id }).nullable(),
  sheet: z.object({ turn: count, channelId: id, messageId: id.nullable() }).nullable(),
  announced: count,
  lastPostId: id.nullable(),
  litter: z.array(id),
  isClosed: z.boolean(),
});

const storedSchema = z.object({ state: gameSchema, display: displaySchema.nullable() });

/** The problem says where the damage is. */
export function readGameRow(row: GameRow): Result<StoredGame, string> {
  if (row.damage) return fail('it has been set aside');
  const stored = upgradeRow(row);
  if (!stored) return fail('it is cut short or garbled');
  const [issue] = storedSchema.safeParse(stored).error?.issues ?? [];
  // Deeper keys can be data, such as a player's id.
  if (issue) return fail(`${issue.path.slice(0, 2).join('.')} is missing or wrong`);
  const { state: game, display } = stored as unknown as z.infer<typeof storedSchema>;
  if (game.id !== row.id || game.guildId !== row.guild_id) return fail('its ids disagree');
  return ok({ game, display, aliveAt: Number.isFinite(row.alive_at) ? row.alive_at : 0 });
}

/** The values of that key that are still legible in a state, even in a damaged one. */
export function salvage(state: string, key: 'channelId' | 'language' | 'photoId'): string[] {
  return [...String(state).matchAll(RegExp(`"${key}":"([\\w-]+)"`, 'g'))].flatMap(([, value]) => value ?? []);
}

/** The photos that a game still needs: a turn's, until the channel has had its reveal. A damaged game keeps them all. */
export function photoIdsOf(row: GameRow): string[] {
  const stored = readGameRow(row);
  if (!stored.ok) return salvage(`${row.state} ${row.history}`, 'photoId');
  const { game, display } = stored.value;
  return [game.turn?.secret, ...game.history.slice(display?.announced ?? 0)].flatMap((sheet) => sheet?.photoId ?? []);
}
