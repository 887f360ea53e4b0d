export type WorkshopSchema = Record<never, never>;
