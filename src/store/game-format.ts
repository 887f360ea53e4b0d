// The versions of the JSON in a game's `state` and `display`.

import { type GameRow, saveHistory, selectGames } from './game-tables.ts';
import type { Database } from './schema.ts';
import { toFormat2 } from './upgrades/game-2.ts';

/** As parsed from a row. The types of today say nothing about an old format. */
export interface StoredJson {
  state: Record<string, unknown>;
  display: Record<string, unknown> | null;
}

export type Upgrade = (stored: StoredJson) => StoredJson;

/**
 * The first turns format 1 into format 2, and so on. Whoever changes the shape of `Game` or `Display` adds one,
 * and runs scripts/make-fixture.ts. A released one is never edited.
 */
export const UPGRADES: readonly Upgrade[] = [toFormat2];

export const GAME_FORMAT: number = UPGRADES.length + 1;

/** The row's JSON in the newest format. Undefined if it is too damaged for that. */
export function upgradeRow(row: GameRow, upgrades: readonly Upgrade[] = UPGRADES): StoredJson | undefined {
  if (!Number.isInteger(row.format) || row.format < 1) return undefined;
  try {
    const old: StoredJson = { state: JSON.parse(row.state), display: JSON.parse(row.display ?? 'null') };
    if (row.history) old.state.history = JSON.parse(row.history);
    return upgrades.slice(row.format - 1).reduce((stored, upgrade) => upgrade(stored), old);
  } catch {
    // The parser's error quotes the state, and with it the secret.
    return undefined;
  }
}

/** The games in a format before that one, or with their finished turns still in their state. */
export function outdatedGames(database: Database, format: number = GAME_FORMAT): ReturnType<typeof selectGames> {
  return selectGames(database)
    .where((where) => where('format', '<', format).or('history', 'is', null))
    .where('damage', 'is', null);
}

/** A damaged row stays as it is. */
export async function upgradeGames(database: Database, upgrades: readonly Upgrade[] = UPGRADES): Promise<void> {
  const format = upgrades.length + 1;
  for (const row of await outdatedGames(database, format).execute()) {
    const stored = upgradeRow(row, upgrades);
    if (!stored || !Array.isArray(stored.state?.history)) continue;
    const { history, ...state } = stored.state;
    await saveHistory(database, row.id, JSON.stringify(history));
    await database
      .updateTable('games')
      .set({ format, state: JSON.stringify(state), display: stored.display && JSON.stringify(stored.display) })
      .where('id', '=', row.id)
      .execute();
  }
}
