import { fail, ok } from '../../base/result.ts';
import { filterInSlices } from '../../base/slices.ts';
import { SYNONYM_BREAK } from '../../base/synonyms.ts';
import { excerpt, type MotifParts } from '../../motifs/build-motif.ts';
import { type Listing, type Maker, mayChange, namesOf, type OwnMotif, shareName } from '../../motifs/own-motif.ts';
import { nameOf, type PackMotif } from '../../motifs/pack.ts';
import { DEFAULT_PACK, findPack, looseKey, nameKey } from '../../motifs/pack-name.ts';
import type { WorkshopRefusal } from '../../motifs/workshop-refusal.ts';
import { photoOf } from '../../store/workshop/photos.ts';
import { checkedMotif, checkedPhoto, newMotifId, packsIn, roomIn } from './checks.ts';
import type { WorkshopParts, WorkshopResult } from './parts.ts';
import { announceWaiting, isRudeMotif, reviewAfterChange, withoutRudeQuotes } from './screening.ts';

/** A server's saved motifs. It knows nothing of games, so no answer of it can tell which motif is in play. */
export class Library {
  constructor(private readonly parts: WorkshopParts) {}

  /** One pack's motifs, or all of the server's. Those that aren't public are listed only to a viewer who may change them. */
  async list(guildId: string, typedPack: string | null, viewer?: Maker): Promise<WorkshopResult<Listing[]>> {
    const isShown = await this.shownTo(guildId, viewer);
    const listings = await filterInSlices(guildId, await this.parts.store.motifs.listings(guildId), isShown);
    if (typedPack === null) return ok(listings);
    const pack = findPack(packsIn(listings), typedPack);
    return pack === undefined
      ? fail({ code: 'unknownPack', text: excerpt(typedPack) })
      : ok(listings.filter((listing) => listing.pack === pack));
  }

  /** Takes an id, or a name in any language. A name that several packs hold means the one in `ours`. */
  async find(viewer: Maker, typed: string, typedPack: string | null): Promise<WorkshopResult<OwnMotif>> {
    const listed = await this.list(viewer.guildId, typedPack, viewer);
    if (!listed.ok) return listed;
    const named = (keyOf: (name: string) => string, text = typed): Promise<Listing[]> => {
      const key = keyOf(text);
      return filterInSlices(
        viewer.guildId,
        listed.value,
        ({ id, names }) => id === text || Object.values(names).map(keyOf).includes(key),
      );
    };
    const [beforeSynonyms] = typed.split(SYNONYM_BREAK);
    const exact = await named(nameKey);
    const matches = exact.length > 0 ? exact : await named(looseKey, beforeSynonyms);
    const ours = matches.filter(({ pack }) => pack === DEFAULT_PACK);
    const [match, other] = ours.length > 0 ? ours : matches;
    if (!match || other) return fail({ code: match ? 'ambiguousName' : 'unknownMotif', text: excerpt(typed) });
    return this.withId(viewer, match.id);
  }

  async withId(viewer: Maker, motifId: string): Promise<WorkshopResult<OwnMotif>> {
    const motif = await this.parts.store.motifs.withId(viewer.guildId, motifId);
    const isShown = await this.shownTo(viewer.guildId, viewer);
    return motif && isShown({ ...motif, names: namesOf(motif), hasStrokes: motif.strokes.length > 0 })
      ? ok(motif)
      : fail({ code: 'motifGone' });
  }

  /** Undefined if the maker may add motifs. */
  async needRole({ id, guildId, roleIds, isModerator }: Maker): Promise<WorkshopRefusal | undefined> {
    if ((await this.parts.policies.at({ guildId })).isBarred(id)) return { code: 'barred' };
    const { motifRoleId: roleId } = await this.parts.servers.settings(guildId);
    return roleId && !isModerator && !roleIds.includes(roleId) ? { code: 'needsRole', roleId } : undefined;
  }

  /** The refusal as the maker may be told it. */
  async screened(maker: Maker, refusal: WorkshopRefusal): Promise<WorkshopRefusal> {
    return withoutRudeQuotes(await this.parts.policies.at(maker), refusal);
  }

  async add(maker: Maker, pack: string, given: MotifParts): Promise<WorkshopResult<OwnMotif>> {
    const { store, queues } = this.parts;
    const built = checkedMotif(given);
    if (!built.ok) return built;
    const { photo: upload, ...content } = built.value;
    const prepared = await checkedPhoto(maker.guildId, upload, nameOf(content));
    if (!prepared.ok) return prepared;
    const photo = prepared.value && photoOf(maker.guildId, maker.id, prepared.value);

    return queues.run(maker.guildId, async () => {
      const motif = await this.admit(maker, { ...content, pack, photoId: photo?.id });
      if (!motif.ok) return motif;
      await store.change(maker.guildId, async ({ photos, motifs, forgotten }) => {
        await forgotten.remove(maker.id, photo?.id);
        await photos.add(maker.guildId, photo ? [photo] : []);
        await motifs.put(maker.guildId, [motif.value]);
      });
      await announceWaiting(this.parts, maker, [motif.value]);
      return motif;
    });
  }

  /**
   * The motif as it would be stored, if the maker may store it: as a change to `motifId`, or as a new one if that is
   * missing or has been deleted.
   */
  async admit(maker: Maker, wanted: Omit<OwnMotif, 'id'>, motifId?: string): Promise<WorkshopResult<OwnMotif>> {
    const policy = await this.parts.policies.at(maker);
    if (policy.isBarred(maker.id)) return fail({ code: 'barred' });
    if (isRudeMotif(policy, wanted)) return fail({ code: 'rudeName' });
    const listings = await this.parts.store.motifs.listings(maker.guildId);
    const old = listings.find(({ id }) => id === motifId);
    if (old && !mayChange(maker, old)) return fail({ code: 'notYours' });
    const refusal = old ? undefined : await this.needRole(maker);
    if (refusal) return fail(refusal);
    const pack = roomIn(listings, wanted.pack, old ? 0 : 1);
    if (!pack.ok) return pack;

    const names = namesOf(wanted);
    const isRival = (other: Listing): boolean => other.pack === pack.value && shareName(other.names, names);
    // An import may have brought namesakes, and they can still be edited.
    if (!(old && isRival(old)) && (await filterInSlices(maker.guildId, listings, isRival)).length > 0) {
      return fail({ code: 'nameTaken', text: nameOf(wanted), pack: pack.value });
    }
    const { id, authorId, addedBy } = old ?? { id: newMotifId(), authorId: maker.id, addedBy: maker.id };
    return ok({ ...wanted, pack: pack.value, id, authorId, addedBy, review: reviewAfterChange(policy, maker, old) });
  }

  /** Returns the motif as a file would hold it, so that a slip can be mended. */
  remove(maker: Maker, motifId: string): Promise<WorkshopResult<{ pack: string; motif: PackMotif }>> {
    const { store, queues } = this.parts;
    const { guildId } = maker;
    return queues.run(guildId, async () => {
      const found = await this.withId(maker, motifId);
      if (!found.ok) return found;
      if (!mayChange(maker, found.value)) return fail({ code: 'notYours' });
      const motif = await this.withPhoto(found.value);
      await store.change(guildId, ({ motifs }) => motifs.remove(guildId, 'id', motifId));
      this.logDeletion(maker, nameOf(motif), 1, found.value.addedBy);
      return ok({ pack: found.value.pack, motif });
    });
  }

  removePack(maker: Maker, typedPack: string): Promise<WorkshopResult<Listing[]>> {
    const { store, queues } = this.parts;
    const { guildId } = maker;
    return queues.run(guildId, async () => {
      const listed = await this.list(guildId, typedPack, maker);
      if (!listed.ok) return listed;
      const [pack = typedPack] = packsIn(listed.value);
      // It may hold motifs that the maker isn't shown.
      const all = (await store.motifs.listings(guildId)).filter((listing) => listing.pack === pack);
      if (!all.every((listing) => mayChange(maker, listing))) return fail({ code: 'packNotYours' });
      await store.change(guildId, ({ motifs }) => motifs.remove(guildId, 'pack', pack));
      this.logDeletion(maker, pack, all.length);
      return listed;
    });
  }

  /** Removes the photos that a turn had in play when their motif went, on the servers that this process owns. */
  async sweepPhotos(owns: (guildId: string) => boolean): Promise<void> {
    const { store, queues } = this.parts;
    for (const guildId of (await store.photos.serversToSweep()).filter((id) => owns(id))) {
      await queues.run(guildId, () => store.photos.sweep(guildId));
    }
  }

  async withPhoto({ answers, points, strokes, domain, authorId, photoId }: OwnMotif): Promise<PackMotif> {
    const photo = photoId ? await this.parts.store.photos.bytes(photoId) : undefined;
    return { answers, points, strokes, domain, authorId, photo };
  }

  private async shownTo(guildId: string, viewer: Maker | undefined): Promise<(listing: Listing) => boolean> {
    const { isPublic } = await this.parts.policies.at(viewer ?? { guildId });
    return (listing) => (viewer !== undefined && mayChange(viewer, listing)) || isPublic(listing);
  }

  private logDeletion({ id, guildId }: Maker, name: string, count: number, makerId?: string): void {
    void this.parts.moderationLog.record(guildId, { kind: 'deleted', byId: id, name, count, makerId });
  }
}
