// A server's settings, as they apply in one channel.
import { LRUCache } from 'lru-cache';
import { NO_LIMITS, type Policy } from '../../game/policy.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../languages/index.ts';
import { blockedSetOf, type FilterRules, isBlocked, isRude } from '../../moderation/rules.ts';
import type { Listing } from '../../motifs/own-motif.ts';

export { prepareFilter } from '../../moderation/filter.ts';

export interface PlacePolicy extends Policy {
  filterRules: FilterRules;
  /** Whether the server itself has blocked a word of that name. */
  isBlocked(language: Language, name: string): boolean;
  /** Whether a motif may be dealt here, and shown to others than its makers and the moderators. */
  isPublic(listing: Listing): boolean;
  needsReview: boolean;
  serverLanguage: Language;
}

export interface PolicyParts extends Pick<PlacePolicy, 'isBarred' | 'allowsOwnWords' | 'needsReview' | 'filterRules'> {
  /** The table's, or else the server's. */
  language: Language;
}

/** Each deal and each suggestion goes through all of a server's motifs. */
const verdicts = new LRUCache<string, boolean>({ max: 20_000 });

export function policyFrom(parts: PolicyParts): PlacePolicy {
  const { filterRules } = parts;
  return {
    serverLanguage: filterRules.serverLanguage,
    isBlocked: (language, name) => isBlocked(filterRules, language, name),
    isRude: (text) => isRude(filterRules, parts.language, text),
    isPublic: (listing) => !listing.review && !hasRudeName(filterRules, listing),
    ...parts,
  };
}

function hasRudeName(rules: FilterRules, { pack, names }: Listing): boolean {
  const { hasFilter, serverLanguage } = rules;
  const blocked = blockedSetOf(rules);
  if (!hasFilter && !blocked) return false;
  const key = JSON.stringify([serverLanguage, hasFilter, blocked?.id, pack, names]);
  const verdict =
    verdicts.get(key) ??
    (isRude(rules, serverLanguage, pack) ||
      LANGUAGES.some((language) => names[language] && isRude(rules, language, names[language])));
  verdicts.set(key, verdict);
  return verdict;
}

/** A DM has no moderators, and nobody else reads it. */
export const DM_POLICY: PlacePolicy = policyFrom({
  isBarred: NO_LIMITS.isBarred,
  allowsOwnWords: true,
  needsReview: false,
  filterRules: { hasFilter: false, blockedWords: [], serverLanguage: DEFAULT_LANGUAGE },
  language: DEFAULT_LANGUAGE,
});
