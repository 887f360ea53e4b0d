// Fills a store, and reads back all that it holds.
import { sql } from 'kysely';
import type { Game } from '../../src/game/game.ts';
import { connect, using } from '../../src/store/connect.ts';
import { tableNames } from '../../src/store/dialect.ts';
import type { Database } from '../../src/store/schema.ts';
import type { Store, StoreLocation } from '../../src/store/store.ts';
import { Rules } from '../support/rules.ts';

export const EVERY_BYTE = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 256));

/** Every row of every table, in an order that is the same on both databases. */
export async function rowsOf(database: Database) {
  const tables: Record<string, Record<string, any>[]> = {};
  for (const table of await tableNames(database)) {
    const { rows } = await sql<Record<string, any>>`select * from ${sql.id(table)}`.execute(database);
    const keyed = rows.map((row) => ({ row, key: JSON.stringify(row) }));
    tables[table] = keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ row }) => row);
  }
  return tables;
}

export async function contentsOf(location: StoreLocation) {
  return using(await connect(location, 'read'), rowsOf);
}

/** The tables that hold that text in any column. */
export async function tablesWith(location: StoreLocation, text: string) {
  const tables = Object.entries(await contentsOf(location));
  return tables.filter(([, rows]) => JSON.stringify(rows).includes(text)).map(([table]) => table);
}

export function lobby(id: string, ...playerIds: string[]): Game {
  return { ...new Rules(1).game, id, players: playerIds.map((player) => ({ id: player, team: null, misses: 0 })) };
}

/** A game after two turns, text that needs care, a blob, and more rows than one batch. */
export async function fill(store: Store) {
  const rules = Rules.started(3);
  const started = rules.game;
  await store.games.save(undefined, started, rules.now);
  rules.playTurns('gl');
  await store.games.save(started, rules.game, rules.now);
  await store.servers.saveSettings('1', { timezone: `'; drop table "games" -- 👑 \\ é` });
  const { database } = store;
  await database.insertInto('photos').values({ id: 'a', guild_id: '1', owner_id: 'p1', bytes: EVERY_BYTE }).execute();
  const memberships = Array.from({ length: 250 }, (_, index) => ({
    guild_id: `${1_234_567_890_123_456_789n + BigInt(index)}`,
    left_at: index % 2 ? null : rules.now,
  }));
  await database.insertInto('memberships').values(memberships).execute();
  return store;
}
