import { chunks } from '../../base/chunks.ts';
import { fail, ok } from '../../base/result.ts';
import { joinInSlices, mapInSlices, pausing } from '../../base/slices.ts';
import { groupNamesakes, mergeMotifs } from '../../motifs/merge.ts';
import { preparePhotoFor, writeMotifsFor } from '../../motifs/off-thread.ts';
import { type Listing, type Maker, mayChange, nameKeys, namesOf, type OwnMotif } from '../../motifs/own-motif.ts';
import type { Pack, PackMotif } from '../../motifs/pack.ts';
import { DEFAULT_PACK, findPack } from '../../motifs/pack-name.ts';
import { preparePhotos } from '../../motifs/read-pack.ts';
import { type WrittenMotif, writePackFiles } from '../../motifs/write-pack.ts';
import { type Photo, photoOf } from '../../store/workshop/photos.ts';
import { newMotifId, packsIn, roomIn } from './checks.ts';
import type { Library } from './library.ts';
import type { WorkshopParts, WorkshopResult } from './parts.ts';
import { announceWaiting, reviewAfterChange, screenFile } from './screening.ts';

export interface Imported {
  pack: string;
  added: number;
  replaced: number;
  unchanged: number;
  /** How many came without a forgotten player's name or photo, or not at all because the photo was all they had. */
  forgotten: number;
  /** Whether any now wait for a moderator. */
  isHeld: boolean;
}

export interface ExportedFile {
  pack: string;
  bytes: Buffer;
}

const MOTIFS_PER_JOB = 20;

type Incoming = Omit<PackMotif, 'photo'> & { photo?: Photo; photoId?: string };

/** Packs on their way in and out, as files. */
export class Sharing {
  constructor(
    private readonly parts: WorkshopParts,
    private readonly library: Library,
  ) {}

  /** All or nothing. */
  async import(maker: Maker, wantedPack: string, file: Pack): Promise<WorkshopResult<Imported>> {
    const { store, queues } = this.parts;
    const { guildId } = maker;
    const policy = await this.parts.policies.at(maker);
    const refusal =
      (await this.library.needRole(maker)) ?? (await screenFile(guildId, policy, wantedPack, file.motifs));
    if (refusal) return fail(refusal);
    // Photos are slow to decode, so a file that can't fit whatever they show is refused first.
    if (file.motifs.some(({ photo }) => photo)) {
      const listings = await store.motifs.listings(guildId);
      const room = roomIn(listings, wantedPack, await newNames(guildId, listings, wantedPack, file));
      if (!room.ok) return room;
    }
    const prepared = await preparePhotos(file, (bytes) => preparePhotoFor(guildId, bytes));
    if (!prepared.ok) return fail({ code: 'badFile', problems: prepared.problem });
    const incoming = await mapInSlices(guildId, prepared.value.motifs, ({ photo: bytes, ...motif }): Incoming => {
      const photo = bytes && photoOf(guildId, motif.authorId ?? maker.id, bytes);
      return { photo, photoId: photo?.id, ...motif };
    });

    return queues.run(guildId, async () => {
      const listings = await store.motifs.listings(guildId);
      const pack = findPack(packsIn(listings), wantedPack) ?? wantedPack;
      const stored = await store.motifs.inPack(guildId, pack);
      // With no author to go by, a namesake that somebody else has imported is another motif, even to a moderator.
      const mayReplace = (motif: OwnMotif): boolean =>
        motif.authorId ? mayChange(maker, motif) : motif.addedBy === maker.id;
      const gone = await store.forgotten.among(incoming.flatMap(idsIn));
      const isAffected = (motif: Incoming): boolean => idsIn(motif).some((id) => gone.has(id));
      const allowed = incoming.flatMap((motif) => (isAffected(motif) ? withoutPhoto(motif) : motif));
      const rules = { importerId: maker.id, mayReplace, omitsDomains: file.omitsDomains };
      const { added, replaced, unchanged } = await mergeMotifs(stored, allowed, rules, pausing(guildId));
      const room = roomIn(listings, pack, added.length);
      if (!room.ok) return room;
      const changed = [
        // A forgotten name goes only now, or their motif would have passed for the importer's own.
        ...(await mapInSlices(guildId, added, ({ authorId, ...motif }) => ({
          ...motif,
          id: newMotifId(),
          pack,
          authorId: authorId && gone.has(authorId) ? undefined : authorId,
          addedBy: maker.id,
          review: reviewAfterChange(policy, maker),
        }))),
        ...replaced.map(({ stored: old, by }) => ({
          ...by,
          id: old.id,
          pack,
          review: reviewAfterChange(policy, maker, old),
        })),
      ];
      const statements = await store.motifs.prepare(guildId, changed);
      await store.change(guildId, async ({ photos, motifs }) => {
        await photos.add(
          guildId,
          changed.flatMap(({ photo }) => photo ?? []),
        );
        await motifs.putPrepared(statements);
      });
      await announceWaiting(this.parts, maker, changed);
      return ok({
        pack,
        isHeld: changed.some(({ review }) => review),
        added: added.length,
        replaced: replaced.length,
        unchanged,
        forgotten: incoming.filter(isAffected).length,
      });
    });
  }

  /** One pack, or all of the server's with `ours` first. Only one file's photos are in memory at a time. */
  async export(
    guildId: string,
    typedPack: string | null,
    viewer?: Maker,
  ): Promise<WorkshopResult<AsyncIterable<ExportedFile>>> {
    const listed = await this.library.list(guildId, typedPack, viewer);
    if (!listed.ok) return listed;
    const approved = listed.value.filter(({ review }) => !review);
    return approved.length > 0 ? ok(this.filesOf(guildId, approved)) : fail({ code: 'noPacks' });
  }

  private async *filesOf(guildId: string, listings: Listing[]): AsyncGenerator<ExportedFile> {
    for (const pack of packsIn(listings).sort((a, b) => Number(b === DEFAULT_PACK) - Number(a === DEFAULT_PACK))) {
      // A motif may have been changed, and so held, since it was listed.
      const approved = (await this.parts.store.motifs.inPack(guildId, pack)).filter(({ review }) => !review);
      const motifs = new Map(approved.map((motif) => [motif.id, motif]));
      const groups = await groupNamesakes(
        listings.filter((listing) => listing.pack === pack),
        pausing(guildId),
      );
      const inOrder = groups.flatMap((group) =>
        group.flatMap(({ id }) => motifs.get(id) ?? []).map((motif, index) => ({ motif, startsGroup: index === 0 })),
      );
      for await (const pieces of writePackFiles(pack, this.written(guildId, inOrder))) {
        yield { pack, bytes: await joinInSlices(guildId, pieces) };
      }
    }
  }

  private async *written(
    guildId: string,
    all: { motif: OwnMotif; startsGroup: boolean }[],
  ): AsyncGenerator<WrittenMotif> {
    for (const batch of chunks(all, MOTIFS_PER_JOB)) {
      const motifs = await Promise.all(batch.map(({ motif }) => this.library.withPhoto(motif)));
      for (const [index, text] of (await writeMotifsFor(guildId, motifs)).entries()) {
        yield { text, startsGroup: batch[index]?.startsGroup ?? true };
      }
    }
  }
}

function idsIn({ authorId, photoId }: Incoming): string[] {
  return [authorId, photoId].filter((id) => id !== undefined);
}

/** Nothing, if the photo was all that it had. */
function withoutPhoto({ photo: _photo, photoId: _photoId, ...motif }: Incoming): Incoming[] {
  return motif.strokes.length > 0 ? [motif] : [];
}

/** The fewest motifs that the file can add to the pack. */
async function newNames(
  guildId: string,
  listings: readonly Listing[],
  wantedPack: string,
  file: Pack,
): Promise<number> {
  const pack = findPack(packsIn(listings), wantedPack);
  const known = new Set<string>();
  const inPack = listings.filter((listing) => listing.pack === pack);
  await mapInSlices(guildId, inPack, ({ names }) => nameKeys(names).map((key) => known.add(key)));
  const fresh = await mapInSlices(guildId, file.motifs, (motif) => {
    const keys = nameKeys(namesOf(motif));
    return keys.some((key) => known.has(key)) ? [] : String(keys);
  });
  return new Set(fresh.flat()).size;
}
