// Every query names the server, so that none can reach another's packs.

import { setImmediate as breathe } from 'node:timers/promises';
import { type CompiledQuery, type SelectQueryBuilder, sql } from 'kysely';
import { chunks } from '../../base/chunks.ts';
import { Queues } from '../../base/queues.ts';
import { mapInSlices, pausing } from '../../base/slices.ts';
import { type Listing, namesOf, type OwnMotif, type Review } from '../../motifs/own-motif.ts';
import type { Database, Schema } from '../schema.ts';
import { readJson } from '../stored-json.ts';
import type { WorkshopSchema } from './schema.ts';

type MotifRow = WorkshopSchema['motifs'];
const LABELS = ['id', 'pack', 'author_id', 'added_by', 'photo_id', 'review'] as const;
type Labels = Pick<MotifRow, (typeof LABELS)[number]>;
/** So many rows are read or written at once. */
const PAGE = 100;
/** A burst of commands shares its reads of a server's list, or each would hold 2,000 motifs in memory. */
const listReads = new WeakMap<Database, Queues>();

export class MotifStore {
  constructor(private readonly database: Database) {}

  /** In the order that they were added. */
  listings(guildId: string): Promise<readonly Listing[]> {
    const query = this.rowsOn(guildId).select(['names', 'has_strokes']);
    const reads = listReads.get(this.database) ?? new Queues();
    listReads.set(this.database, reads);
    return reads.share(guildId, () => inPages(guildId, query, listingOf));
  }

  async withId(guildId: string, id: string): Promise<OwnMotif | undefined> {
    const row = await this.rowsOn(guildId).select('content').where('id', '=', id).executeTakeFirst();
    return row && motifOf(row);
  }

  inPack(guildId: string, pack: string): Promise<OwnMotif[]> {
    return inPages(guildId, this.rowsOn(guildId).select('content').where('pack', '=', pack), motifOf);
  }

  /** Adds the new ones at the end. One that is there already keeps its place. */
  async put(guildId: string, motifs: readonly OwnMotif[]): Promise<void> {
    await this.putPrepared(await this.prepare(guildId, motifs));
  }

  /** The first half of `put`. On SQLite the games' commits wait for a transaction, so an import does this before its own. */
  async prepare(guildId: string, motifs: readonly OwnMotif[]): Promise<CompiledQuery[]> {
    const { last } = await this.database
      .selectFrom('motifs')
      .select(({ fn }) => fn.max<number | null>('position').as('last'))
      .where('guild_id', '=', guildId)
      .executeTakeFirstOrThrow();
    let position = last ?? 0;
    return mapInSlices(guildId, chunks(motifs, PAGE), (chunk) =>
      this.database
        .insertInto('motifs')
        .values(chunk.map((motif) => rowOf(guildId, motif, ++position)))
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet(({ ref }) => ({
            pack: ref('excluded.pack'),
            photo_id: ref('excluded.photo_id'),
            review: ref('excluded.review'),
            has_strokes: ref('excluded.has_strokes'),
            names: ref('excluded.names'),
            content: ref('excluded.content'),
          })),
        )
        .compile(),
    );
  }

  async putPrepared(statements: readonly CompiledQuery[]): Promise<void> {
    for (const [index, statement] of statements.entries()) {
      if (index > 0) await breathe();
      await this.database.executeQuery(statement);
    }
  }

  async setReview(guildId: string, ids: readonly string[], review: Review | null): Promise<void> {
    for (const chunk of chunks(ids)) {
      await this.database
        .updateTable('motifs')
        .set({ review })
        .where('guild_id', '=', guildId)
        .where('id', 'in', chunk)
        .execute();
    }
  }

  /** An unsaved change to a removed motif loses that motif's photo, which it would otherwise keep for ever. */
  async remove(guildId: string, column: 'id' | 'pack', value: string): Promise<void> {
    await this.database
      .updateTable('drafts')
      .set({ photo_id: null })
      .where('guild_id', '=', guildId)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('motifs')
            .select('motifs.id')
            .where(`motifs.${column}`, '=', value)
            .whereRef('motifs.photo_id', '=', 'drafts.photo_id')
            .where('drafts.state', 'like', sql<string>`'%"motifId":"' || motifs.id || '"%'`),
        ),
      )
      .execute();
    await this.database.deleteFrom('motifs').where('guild_id', '=', guildId).where(column, '=', value).execute();
  }

  private rowsOn(guildId: string): SelectQueryBuilder<Schema, 'motifs', Labels & { position: number }> {
    return this.database
      .selectFrom('motifs')
      .select([...LABELS, 'position'])
      .where('guild_id', '=', guildId);
  }
}

/** In the order that they were added. A row that `read` makes nothing of is damaged, and left out. */
async function inPages<Row extends { position: number }, Value>(
  guildId: string,
  query: SelectQueryBuilder<Schema, 'motifs', Row>,
  read: (row: Row) => Value | undefined,
): Promise<Value[]> {
  const pause = pausing(guildId);
  const values: Value[] = [];
  for (let after = -1; ; ) {
    const rows = (await query.where('position', '>', after).orderBy('position').limit(PAGE).execute()) as Row[];
    for (const row of rows) {
      const value = read(row);
      if (value) values.push(value);
      after = row.position;
    }
    if (rows.length < PAGE) return values;
    await pause();
  }
}

function listingOf(row: Labels & Pick<MotifRow, 'names' | 'has_strokes'>): Listing | undefined {
  const names = readJson<Listing['names']>('motifs.names', row.names);
  return names && { names, hasStrokes: row.has_strokes > 0, ...labelsOf(row) };
}

function motifOf(row: Labels & Pick<MotifRow, 'content'>): OwnMotif | undefined {
  const content = readJson<OwnMotif>('motifs.content', row.content);
  return content && { ...labelsOf(row), ...content };
}

function labelsOf(row: Labels): Omit<Listing, 'names' | 'hasStrokes'> {
  return {
    id: row.id,
    pack: row.pack,
    ...(row.author_id && { authorId: row.author_id }),
    ...(row.added_by && { addedBy: row.added_by }),
    ...(row.photo_id && { photoId: row.photo_id }),
    ...(row.review && { review: row.review }),
  };
}

function rowOf(guildId: string, motif: OwnMotif, position: number): MotifRow {
  const { answers, domain, points, strokes } = motif;
  return {
    id: motif.id,
    guild_id: guildId,
    pack: motif.pack,
    position,
    author_id: motif.authorId ?? null,
    added_by: motif.addedBy ?? null,
    photo_id: motif.photoId ?? null,
    review: motif.review ?? null,
    has_strokes: Number(strokes.length > 0),
    names: JSON.stringify(namesOf(motif)),
    content: JSON.stringify({ answers, domain, points, strokes }),
  };
}
