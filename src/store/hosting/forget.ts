// Removes a player or a server from every table. Each feature knows its own.

import { sql } from 'kysely';
import type { Game } from '../../game/game.ts';
import * as daily from '../daily/forget.ts';
import { withoutPlayer } from '../damage.ts';
import { isPostgres } from '../dialect.ts';
import { readGameRow } from '../game-row.ts';
import { type GameRow, saveHistory, selectGames, stateOf } from '../game-tables.ts';
import * as live from '../live/forget.ts';
import * as moderation from '../moderation/forget.ts';
import type { Database } from '../schema.ts';
import * as standings from '../standings/forget.ts';
import * as workshop from '../workshop/forget.ts';

const FEATURES = [workshop, standings, daily, live, moderation];

function rowsWith(database: Database, playerId: string): Promise<GameRow[]> {
  const pattern = `%${playerId}%`;
  return selectGames(database)
    .where((where) => where('state', 'like', pattern).or('history', 'like', pattern))
    .execute();
}

/** The sound games that hold the player's id anywhere. */
export async function gamesWith(database: Database, playerId: string): Promise<Game[]> {
  return (await rowsWith(database, playerId))
    .filter(({ state, history }) => `${state} ${history}`.includes(`"${playerId}"`))
    .map(readGameRow)
    .flatMap((stored) => (stored.ok ? stored.value.game : []));
}

async function forgetInDamagedGames(database: Database, playerId: string): Promise<void> {
  for (const row of await rowsWith(database, playerId)) {
    if (readGameRow(row).ok) continue;
    const state = withoutPlayer(String(row.state), playerId);
    await database.updateTable('games').set({ state }).where('id', '=', row.id).execute();
    if (row.history) await saveHistory(database, row.id, withoutPlayer(String(row.history), playerId));
  }
}

/** Only for a game that is over. A running one is changed by its table. */
export function rewriteEndedGame(database: Database, game: Game): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('games')
      .set({ state: stateOf(game) })
      .where('id', '=', game.id)
      .execute();
    await saveHistory(transaction, game.id, JSON.stringify(game.history));
  });
}

export function forgetPlayer(database: Database, playerId: string, dmChannelId: string | undefined): Promise<void> {
  return erase(database, async (transaction) => {
    for (const feature of FEATURES) await feature.forgetPlayer(transaction, playerId);
    await forgetInDamagedGames(transaction, playerId);
    await transaction.deleteFrom('seats').where('player_id', '=', playerId).execute();
    if (!dmChannelId) return;
    await transaction.deleteFrom('seen').where('place_id', '=', dmChannelId).execute();
    // The migration that turned the filter off couldn't tell a DM in `seen` from a server.
    await transaction.deleteFrom('policies').where('guild_id', '=', dmChannelId).execute();
  });
}

export function forgetServer(database: Database, guildId: string): Promise<void> {
  return erase(database, async (transaction) => {
    for (const feature of FEATURES) await feature.forgetServer(transaction, guildId);
    const games = transaction.selectFrom('games').select('id').where('guild_id', '=', guildId);
    await transaction.deleteFrom('seats').where('game_id', 'in', games).execute();
    await transaction.deleteFrom('seen').where('place_id', '=', guildId).execute();
    for (const table of ['games', 'servers', 'memberships'] as const) {
      await transaction.deleteFrom(table).where('guild_id', '=', guildId).execute();
    }
  });
}

async function erase(database: Database, work: (transaction: Database) => Promise<void>): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    await work(transaction);
    await transaction
      .deleteFrom('game_histories')
      .where('game_id', 'not in', transaction.selectFrom('games').select('id'))
      .execute();
  });
  // SQLite's log still holds the pages as they were.
  if (!isPostgres(database)) await sql`pragma wal_checkpoint(truncate)`.execute(database);
}
