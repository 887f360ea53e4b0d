import type { Kysely } from 'kysely';

// A server's motifs are read a page at a time.
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex('motifs_in_order').on('motifs').columns(['guild_id', 'position']).execute();
}
