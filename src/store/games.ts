import type { Game } from '../game/game.ts';
import { GAME_FORMAT } from './game-format.ts';
import { type Display, readGameRow, type StoredGame } from './game-row.ts';
import { type RowChange, saveHistory, selectGames, stateOf, updateGames } from './game-tables.ts';
import { GroupCommit } from './group-commit.ts';
import { withdrawKickedLinks } from './live/forget.ts';
import { recordResults } from './results.ts';
import type { Database } from './schema.ts';
import { recordToBeat } from './standings/records.ts';

export type { Display, StoredGame };

export class SeatTakenError extends Error {}

export class GameStore {
  /** Games whose last save failed. If only the answer to its commit was lost, the database is a step ahead. */
  private readonly inDoubt = new Set<string>();
  /** The same for new games, which nobody will save again. */
  private readonly failedOpenings = new Set<string>();
  private readonly inTransaction = new Set<string>();
  private readonly groups: GroupCommit<RowChange>;

  constructor(private readonly database: Database) {
    this.groups = new GroupCommit((changes) => updateGames(database, changes));
  }

  /** Leaves the damaged ones out. */
  async loadAll(): Promise<StoredGame[]> {
    const rows = await selectGames(this.database).execute();
    return rows.map(readGameRow).flatMap((stored) => (stored.ok ? stored.value : []));
  }

  /** Commits the state with its seats and results, or nothing. */
  async save(before: Game | undefined, game: Game, now: number): Promise<void> {
    if (seatedIds(game).length > seatedIds(before).length) await this.clearFailedOpenings();
    try {
      await this.commit(before, game, now);
      this.inDoubt.delete(game.id);
    } catch (error) {
      if (!(error instanceof SeatTakenError)) (before ? this.inDoubt : this.failedOpenings).add(game.id);
      throw error;
    } finally {
      this.inTransaction.delete(game.id);
    }
  }

  recordToBeat(game: Game): Promise<number | undefined> {
    return recordToBeat(this.database, game);
  }

  saveDisplay(id: string, display: Display): Promise<void> {
    return this.update(id, { display: JSON.stringify(display) });
  }

  async markAlive(ids: string[], now: number): Promise<void> {
    const free = ids.filter((id) => !this.mayBeLocked(id));
    await Promise.all(free.map((id) => this.update(id, { alive_at: now })));
  }

  remove(id: string): Promise<void> {
    return this.database.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('games').where('id', '=', id).execute();
      await transaction.deleteFrom('game_histories').where('game_id', '=', id).execute();
    });
  }

  /** A transaction that hangs, or was cut off, holds its row's lock. A group with that row would keep all games waiting. */
  private mayBeLocked(id: string): boolean {
    return this.inTransaction.has(id) || this.inDoubt.has(id);
  }

  private update(id: string, change: RowChange): Promise<void> {
    return this.mayBeLocked(id) ? updateGames(this.database, new Map([[id, change]])) : this.groups.add(id, change);
  }

  private async commit(before: Game | undefined, game: Game, now: number): Promise<void> {
    const { id, guildId, history } = game;
    const row = { format: GAME_FORMAT, state: stateOf(game), alive_at: now };
    const isAsStored = !this.inDoubt.has(id);
    const areSeatsSame = isAsStored && seatedIds(before).join() === seatedIds(game).join();
    const isHistorySame = isAsStored && before?.history === history;
    // Most actions are a stroke or a guess, which change the one row.
    if (areSeatsSame && isHistorySame) return this.update(id, row);

    this.inTransaction.add(id);
    await this.database.transaction().execute(async (transaction) => {
      if (!before)
        await transaction
          .insertInto('games')
          .values({ ...row, id, guild_id: guildId })
          .execute();
      else await transaction.updateTable('games').set(row).where('id', '=', id).execute();
      if (!isHistorySame) await saveHistory(transaction, id, JSON.stringify(history));
      if (!areSeatsSame) await saveSeats(transaction, game);
      if (!areSeatsSame) await withdrawKickedLinks(transaction, game);
      await recordResults(transaction, game, before?.history.length ?? 0, now);
    });
  }

  private async clearFailedOpenings(): Promise<void> {
    for (const id of this.failedOpenings) {
      await this.database.deleteFrom('seats').where('game_id', '=', id).execute();
      await this.remove(id);
      this.failedOpenings.delete(id);
    }
  }
}

export function seatedIds(game: Game | undefined): string[] {
  return game && game.phase !== 'over' ? game.players.map(({ id }) => id) : [];
}

async function saveSeats(database: Database, game: Game): Promise<void> {
  const seats = seatedIds(game).map((id) => ({ player_id: id, game_id: game.id }));
  await database.deleteFrom('seats').where('game_id', '=', game.id).execute();
  if (seats.length === 0) return;
  const { numInsertedOrUpdatedRows } = await database
    .insertInto('seats')
    .values(seats)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (Number(numInsertedOrUpdatedRows) < seats.length) throw new SeatTakenError();
}
