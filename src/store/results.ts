// What outlives a game. It is written in the same commit as the game's state, so it is counted exactly once.
import { type FinishedTurn, type Game, isVoid } from '../game/game.ts';
import type { Database } from './schema.ts';

export type StoredPicture = Pick<FinishedTurn, 'name' | 'motif' | 'drawn' | 'lines' | 'photoId'>;

/** Records the turns from that index on, and the result if the game has reached one. */
export async function recordResults(database: Database, game: Game, fromTurn: number, now: number): Promise<void> {
  const common = { game_id: game.id, guild_id: game.guildId, mode: game.settings.mode };
  for (const turn of game.history.slice(fromTurn).filter((finished) => !isVoid(finished))) {
    const { name, motif, drawn, lines, photoId, taker } = turn;
    await database
      .insertInto('turns')
      .values({
        ...common,
        number: turn.number,
        outcome: turn.outcome,
        ended_at: turn.endedAt,
        king_id: turn.kingId,
        guesser_id: taker?.playerId ?? null,
        guess_ms: taker ? Math.round(taker.afterMs) : null,
        points: taker?.points ?? 0,
        picture: JSON.stringify({ name, motif, drawn, lines, photoId } satisfies StoredPicture),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  if (game.ending?.kind !== 'result') return;
  const { winnerIds } = game.ending;
  const playerIds = new Set([...game.players.map(({ id }) => id), ...winnerIds]);
  await database
    .insertInto('finishes')
    .values(
      [...playerIds].map((id) => ({ ...common, player_id: id, won: Number(winnerIds.includes(id)), ended_at: now })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
