import type { Database } from '../schema.ts';

export async function forgetPlayer(_database: Database, _playerId: string): Promise<void> {}

export async function forgetServer(_database: Database, _guildId: string): Promise<void> {}
