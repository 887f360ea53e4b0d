export type HostingSchema = Record<never, never>;
