// Finds damaged rows. A damaged game is set aside: its row stays as it is, marked, and is never played again.

import { NOBODY } from '../game/game.ts';
import { LANGUAGES, type Language } from '../languages/index.ts';
import { batchesOf } from './backup/rows.ts';
import { tableNames } from './dialect.ts';
import { readGameRow, salvage } from './game-row.ts';
import { selectGames } from './game-tables.ts';
import type { Database } from './schema.ts';
import { JSON_COLUMNS, readJson } from './stored-json.ts';

export interface DamagedGame {
  id: string;
  guildId: string | null;
  cause: string;
  mark: 'untold' | 'told' | null;
  /** These two only if they are still legible. */
  channelId: string | undefined;
  language: Language | undefined;
}

export async function damagedGames(database: Database): Promise<DamagedGame[]> {
  // The doctor also reads data that is yet to be upgraded.
  const rows = (await tableNames(database)).includes('game_histories')
    ? await selectGames(database).orderBy('id').execute()
    : await database.selectFrom('games').selectAll().orderBy('id').execute();
  return rows.flatMap((row) => {
    const stored = readGameRow(row);
    if (stored.ok) return [];
    return {
      id: row.id,
      // Without a server, it falls to the process that has the DMs.
      guildId: /^\d+$/.test(row.guild_id ?? '') ? row.guild_id : null,
      cause: stored.problem,
      mark: row.damage ?? null,
      channelId: salvage(row.state, 'channelId').find((id) => /^\d+$/.test(id)),
      language: LANGUAGES.find((language) => language === salvage(row.state, 'language')[0]),
    };
  });
}

export async function setAside(database: Database, gameId: string): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    await transaction.updateTable('games').set({ damage: 'untold' }).where('id', '=', gameId).execute();
    await transaction.deleteFrom('seats').where('game_id', '=', gameId).execute();
  });
}

export async function markTold(database: Database, gameId: string): Promise<void> {
  await database.updateTable('games').set({ damage: 'told' }).where('id', '=', gameId).execute();
}

/** A JSON string without its closing quote, which may have been cut off. */
const OPEN_STRING = String.raw`"(?:[^"\\]|\\.?)*`;

/** Works on the bare text. Whose guess is whose may be illegible, so all the guesses go. */
export function withoutPlayer(damagedState: string, playerId: string): string {
  return damagedState
    .replace(RegExp(`("(?:${playerId}|text)":)${OPEN_STRING}`, 'g'), '$1"')
    .replace(RegExp(`\\b${playerId}\\b`, 'g'), NOBODY);
}

/** The columns that tell a row from the others of its table. */
const KEYS = ['id', 'game_id', 'number', 'guild_id', 'place_id', 'player_id', 'day'];

/** Names each damaged value outside `games`, such as `servers.settings (guild_id 1)`. It reads every row. */
export function damagedValues(database: Database): Promise<string[]> {
  return database.transaction().execute(async (snapshot) => {
    const found: string[] = [];
    for (const table of await tableNames(snapshot)) {
      for (const column of JSON_COLUMNS.filter((name) => name.startsWith(`${table}.`))) {
        const name = column.slice(table.length + 1);
        for await (const rows of batchesOf(snapshot, table)) {
          for (const row of rows.filter((row) => readJson(column, String(row[name])) === undefined)) {
            const keys = KEYS.filter((key) => row[key] !== undefined).map((key) => `${key} ${row[key]}`);
            found.push(`${column} (${keys.join(', ')})`);
          }
        }
      }
    }
    return found;
  });
}
