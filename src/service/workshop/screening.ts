// What a server's policy means for a motif on its way in.
import { pausing } from '../../base/slices.ts';
import { LANGUAGES } from '../../languages/index.ts';
import type { Maker, OwnMotif, Review } from '../../motifs/own-motif.ts';
import type { PackMotif } from '../../motifs/pack.ts';
import type { WorkshopRefusal } from '../../motifs/workshop-refusal.ts';
import type { PlacePolicy } from '../moderation/policy.ts';
import type { WorkshopParts } from './parts.ts';

export function isRudeMotif(
  { isRude, isRudeIn }: PlacePolicy,
  { answers, domain, pack }: Pick<PackMotif, 'answers' | 'domain'> & { pack?: string },
): boolean {
  return (
    [pack, domain].some((name) => name && isRude(name)) ||
    LANGUAGES.some((language) => answers[language]?.some((answer) => isRudeIn(language, answer)))
  );
}

/** A large file takes a while, and the games go on meanwhile. */
export async function screenFile(
  guildId: string,
  policy: PlacePolicy,
  pack: string,
  motifs: readonly PackMotif[],
): Promise<WorkshopRefusal | undefined> {
  if (policy.isRude(pack)) return { code: 'rudeName' };
  const pause = pausing(guildId);
  for (const [index, { answers, domain }] of motifs.entries()) {
    const texts = LANGUAGES.flatMap((language) => answers[language]?.map((text) => ({ language, text })) ?? []);
    const refusal = { code: 'rudeMotif', number: index + 1 } as const;
    if (domain && policy.isRude(domain)) return refusal;
    for (const { language, text } of texts) {
      if (policy.isRudeIn(language, text)) return refusal;
      await pause();
    }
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
