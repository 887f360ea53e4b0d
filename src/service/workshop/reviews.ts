import { createHash } from 'node:crypto';
import { fail, ok, type Result } from '../../base/result.ts';
import { mapInSlices } from '../../base/slices.ts';
import { versionOf } from '../../motifs/editor/version.ts';
import type { Maker, OwnMotif } from '../../motifs/own-motif.ts';
import { nameOf } from '../../motifs/pack.ts';
import type { WorkshopParts } from './parts.ts';

export const DECISIONS = ['approve', 'decline', 'approveBatch'] as const;
export type Decision = (typeof DECISIONS)[number];

/** One motif of the queue. A decision names the version that it was made on. */
export interface Pending {
  motif: OwnMotif;
  /** Counted from 0. */
  place: number;
  total: number;
  version: string;
  /** All that its maker has waiting in its pack, as after an import. */
  batch: { size: number; version: string };
}

type Moderator = Pick<Maker, 'id' | 'guildId' | 'isModerator'>;

/** The motifs that wait for a moderator, oldest first. */
export class Reviews {
  constructor(private readonly parts: WorkshopParts) {}

  /** A place past the end wraps round. Undefined if nothing waits. */
  async at(
    { guildId, isModerator }: Moderator,
    wanted: number,
  ): Promise<Result<Pending | undefined, 'needsModerator'>> {
    if (!isModerator) return fail('needsModerator');
    const { store, queues } = this.parts;
    return queues.run(guildId, async () => {
      const waiting = (await store.motifs.listings(guildId)).filter(({ review }) => review === 'waiting');
      // A motif whose row is damaged is passed over.
      for (const step of waiting.keys()) {
        const place = (Math.max(0, wanted) + step) % waiting.length;
        const motif = await store.motifs.withId(guildId, waiting[place]?.id ?? '');
        if (!motif) continue;
        const batch = await this.batchOf(guildId, motif);
        const [total, version] = [waiting.length, await versionOfAll(guildId, [motif])];
        return ok({
          motif,
          place,
          total,
          version,
          batch: { size: batch.length, version: await versionOfAll(guildId, batch) },
        });
      }
      return ok(undefined);
    });
  }

  /** A declined motif stays, for its maker to mend or delete. Resolves to false if it is no longer as it was shown. */
  async decide(
    moderator: Moderator,
    decision: Decision,
    motifId: string,
    version: string,
  ): Promise<Result<boolean, 'needsModerator'>> {
    const { id: byId, guildId, isModerator } = moderator;
    if (!isModerator) return fail('needsModerator');
    const { store, queues, moderationLog } = this.parts;
    return queues.run(guildId, async () => {
      const motif = await store.motifs.withId(guildId, motifId);
      if (motif?.review !== 'waiting') return ok(false);
      const motifs = decision === 'approveBatch' ? await this.batchOf(guildId, motif) : [motif];
      if ((await versionOfAll(guildId, motifs)) !== version) return ok(false);
      const [ids, isDeclined] = [motifs.map(({ id }) => id), decision === 'decline'];
      await store.change(guildId, (within) => within.motifs.setReview(guildId, ids, isDeclined ? 'declined' : null));
      const name = ids.length > 1 ? motif.pack : nameOf(motif);
      const kind = isDeclined ? 'declined' : 'approved';
      void moderationLog.record(guildId, { kind, byId, name, count: ids.length, makerId: motif.addedBy });
      return ok(true);
    });
  }

  private async batchOf(guildId: string, { pack, addedBy }: OwnMotif): Promise<OwnMotif[]> {
    const motifs = await this.parts.store.motifs.inPack(guildId, pack);
    return motifs.filter((motif) => motif.review === 'waiting' && motif.addedBy === addedBy);
  }
}

async function versionOfAll(guildId: string, motifs: readonly OwnMotif[]): Promise<string> {
  const versions = await mapInSlices(guildId, motifs, versionOf);
  return createHash('sha256').update(versions.join()).digest('hex').slice(0, 16);
}
