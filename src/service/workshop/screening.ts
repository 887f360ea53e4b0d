// What a server's policy means for a motif on its way in.
import { chunks } from '../../base/chunks.ts';
import { admittedOn, jobsIn } from '../../base/workers.ts';
import * as jobs from '../../moderation/jobs.ts';
import type { Maker, OwnMotif, Review } from '../../motifs/own-motif.ts';
import type { PackMotif } from '../../motifs/pack.ts';
import type { WorkshopRefusal } from '../../motifs/workshop-refusal.ts';
import type { PlacePolicy } from '../moderation/policy.ts';
import type { WorkshopParts } from './parts.ts';

const MOTIFS_PER_JOB = 50;
const inWorker = jobsIn<typeof jobs>('moderation/jobs.js');

export function isRudeMotif(
  { isRude, filterRules }: PlacePolicy,
  motif: Pick<PackMotif, 'answers' | 'domain'> & { pack?: string },
): boolean {
  return isRude(motif.pack ?? '') || jobs.findRudeMotif(filterRules, [motif]) >= 0;
}

/** A large file takes a while, and other servers' jobs get their turns in between. */
export async function screenFile(
  guildId: string,
  { isRude, filterRules }: PlacePolicy,
  pack: string,
  motifs: readonly PackMotif[],
): Promise<WorkshopRefusal | undefined> {
  if (isRude(pack)) return { code: 'rudeName' };
  const texts = motifs.map(({ answers, domain }) => ({ answers, domain }));
  for (const [batch, some] of chunks(texts, MOTIFS_PER_JOB).entries()) {
    const index = await inWorker(admittedOn(guildId), 'findRudeMotif', filterRules, some);
    if (index >= 0) return { code: 'rudeMotif', number: batch * MOTIFS_PER_JOB + index + 1 };
  }
}

/** A refusal may quote what was typed. This one doesn't, if that was rude. */
export function withoutRudeQuotes({ isRude }: PlacePolicy, refusal: WorkshopRefusal): WorkshopRefusal {
  const quotes = ('problems' in refusal ? refusal.problems : [refusal]).flatMap(Object.values);
  return quotes.some((quote) => typeof quote === 'string' && isRude(quote)) ? { code: 'rudeName' } : refusal;
}

/** Only the review queue approves, so a moderator's change leaves a held motif waiting. */
export function reviewAfterChange(
  { needsReview }: PlacePolicy,
  maker: Maker,
  old?: Pick<OwnMotif, 'review'>,
): Review | undefined {
  return needsReview && (!maker.isModerator || old?.review) ? 'waiting' : undefined;
}

/** Tells the moderators if their queue was empty until these motifs were stored. */
export async function announceWaiting(
  parts: WorkshopParts,
  maker: Maker,
  stored: readonly Pick<OwnMotif, 'review'>[],
): Promise<void> {
  const waiting = (motifs: typeof stored): number => motifs.filter(({ review }) => review === 'waiting').length;
  if (waiting(stored) > 0 && waiting(stored) === waiting(await parts.store.motifs.listings(maker.guildId))) {
    void parts.moderationLog.record(maker.guildId, { kind: 'waiting', byId: maker.id });
  }
}
