// The tables as the queries see them. Ids are Discord's snowflakes, and times are milliseconds since 1970.

import type { Kysely } from 'kysely';
import type { TurnOutcome } from '../game/game.ts';
import type { Mode } from '../game/modes/names.ts';
import type { DailySchema } from './daily/schema.ts';
import type { HostingSchema } from './hosting/schema.ts';
import type { LiveSchema } from './live/schema.ts';
import type { ModerationSchema } from './moderation/schema.ts';
import type { StandingsSchema } from './standings/schema.ts';
import type { WorkshopSchema } from './workshop/schema.ts';

export interface Schema
  extends WorkshopSchema,
    StandingsSchema,
    DailySchema,
    LiveSchema,
    HostingSchema,
    ModerationSchema {
  /** The games under way, and ended ones until their closing message is posted. */
  games: {
    id: string;
    guild_id: string | null;
    format: number;
    /** A `Game` without its history, unless an earlier version wrote it. */
    state: string;
    display: string | null;
    /** The last time that the game's clock was known to run. */
    alive_at: number;
    /** Set once the row is found damaged and set aside. It says whether the channel has been told. */
    damage: 'untold' | 'told' | null;
  };
  /** A game's finished turns, apart from the row that every action writes. */
  game_histories: { game_id: string; history: string };
  /** Its key keeps each player at one table, across processes too. */
  seats: { player_id: string; game_id: string };
  servers: { guild_id: string; settings: string };
  /** What a server, or a DM, has been dealt. */
  seen: { place_id: string; state: string };
  /** Every turn that counted. */
  turns: {
    game_id: string;
    number: number;
    guild_id: string | null;
    mode: Mode;
    outcome: TurnOutcome;
    ended_at: number;
    king_id: string | null;
    guesser_id: string | null;
    guess_ms: number | null;
    points: number;
    /** A `StoredPicture`. */
    picture: string;
  };
  /** One row for each player of a game that reached its result. */
  finishes: { game_id: string; player_id: string; guild_id: string | null; mode: Mode; won: number; ended_at: number };
}

export type Database = Kysely<Schema>;
