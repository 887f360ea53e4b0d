export type StandingsSchema = Record<never, never>;
