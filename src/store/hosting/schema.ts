export interface HostingSchema {
  /** The migrations that have run. */
  migrations: { name: string };
  /** Every server that the bot is in, or was removed from at `left_at`. */
  memberships: { guild_id: string; left_at: number | null };
}
