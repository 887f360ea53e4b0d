// A stored game is a row of `games` and one of `game_histories`.
import { CompiledQuery, type SelectQueryBuilder } from 'kysely';
import type { Game } from '../game/game.ts';
import { isPostgres } from './dialect.ts';
import type { Database, Schema } from './schema.ts';

export type GameRow = Schema['games'] & { history?: string | null };

export function selectGames(database: Database): SelectQueryBuilder<Schema, 'games' | 'game_histories', GameRow> {
  return database
    .selectFrom('games')
    .leftJoin('game_histories', 'game_histories.game_id', 'games.id')
    .selectAll('games')
    .select('game_histories.history');
}

export function stateOf({ history: _history, ...state }: Game): string {
  return JSON.stringify(state);
}

/** It does nothing for a game that has been removed meanwhile. */
export async function saveHistory(database: Database, gameId: string, history: string): Promise<void> {
  await database
    .insertInto('game_histories')
    .columns(['game_id', 'history'])
    .expression(({ selectFrom, val }) =>
      selectFrom('games')
        .select(['id', val(history).as('history')])
        .where('id', '=', gameId),
    )
    .onConflict((conflict) =>
      conflict.column('game_id').doUpdateSet(({ ref }) => ({ history: ref('excluded.history') })),
    )
    .execute();
}

const CHANGING = ['format', 'state', 'display', 'alive_at'] as const;

/** What is left out stays as it is. */
export type RowChange = Partial<Pick<Schema['games'], (typeof CHANGING)[number]>>;

// Every action runs one of these, so they are spelled out, and not built.
const UPDATE_ONE = `update games set ${CHANGING.map((name) => `${name} = coalesce(?, ${name})`)} where id = ?`;

function updateMany(count: number): string {
  const types = ['integer', 'text', 'text', 'bigint', 'text'];
  const row = (index: number): string =>
    `(${types.map((type, column) => `$${index * types.length + column + 1}::${type}`)})`;
  return `update games set ${CHANGING.map((name) => `${name} = coalesce(given.${name}, games.${name})`)}
    from (values ${Array.from({ length: count }, (_, index) => row(index))}) as given(${CHANGING}, id)
    where games.id = given.id`;
}

/** Commits the changes, by game id, all or none. */
export async function updateGames(database: Database, changes: ReadonlyMap<string, RowChange>): Promise<void> {
  const rows = [...changes].map(([id, change]) => [...CHANGING.map((name) => change[name] ?? null), id]);
  if (isPostgres(database))
    return void (await database.executeQuery(CompiledQuery.raw(updateMany(rows.length), rows.flat())));
  await database.transaction().execute(async (transaction) => {
    for (const row of rows) await transaction.executeQuery(CompiledQuery.raw(UPDATE_ONE, row));
  });
}
