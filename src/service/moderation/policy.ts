// A server's settings, as they apply in one channel.
import { LRUCache } from 'lru-cache';
import { NO_LIMITS, type Policy } from '../../game/policy.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../languages/index.ts';
import { hasBlockedWord, hasRudeWord } from '../../moderation/filter.ts';
import type { WordSet } from '../../moderation/word-set.ts';
import type { Listing } from '../../motifs/own-motif.ts';

export interface PlacePolicy extends Policy {
  /** For a text that is known to be in that language. */
  isRudeIn(language: Language, text: string): boolean;
  /** Whether the server itself has blocked a word of that name. */
  isBlocked(language: Language, name: string): boolean;
  /** Whether a motif may be dealt here, and shown to others than its makers and the moderators. */
  isPublic(listing: Listing): boolean;
  needsReview: boolean;
  serverLanguage: Language;
}

export interface PolicyParts
  extends Pick<PlacePolicy, 'isBarred' | 'allowsOwnWords' | 'needsReview' | 'serverLanguage'> {
  hasFilter: boolean;
  blocked: WordSet | undefined;
  /** The table's, or else the server's. */
  language: Language;
}

/** Each deal and each suggestion goes through all of a server's motifs. */
const verdicts = new LRUCache<string, boolean>({ max: 20_000 });

export function policyFrom({ hasFilter, blocked, serverLanguage, language: usual, ...rest }: PolicyParts): PlacePolicy {
  const isBlocked = (language: Language, text: string): boolean =>
    blocked !== undefined && hasBlockedWord(text, blocked, [language, serverLanguage]);
  const isRudeIn = (language: Language, text: string): boolean =>
    isBlocked(language, text) || (hasFilter && hasRudeWord(text, [language, serverLanguage]));
  const hasRudeName = ({ pack, names }: Listing): boolean => {
    if (!hasFilter && !blocked) return false;
    const key = JSON.stringify([serverLanguage, hasFilter, blocked?.id, pack, names]);
    const verdict =
      verdicts.get(key) ??
      (isRudeIn(serverLanguage, pack) || LANGUAGES.some((language) => isRudeIn(language, names[language] ?? '')));
    verdicts.set(key, verdict);
    return verdict;
  };
  return {
    serverLanguage,
    isBlocked,
    isRudeIn,
    isRude: (text) => isRudeIn(usual, text),
    isPublic: (listing) => !listing.review && !hasRudeName(listing),
    ...rest,
  };
}

/** A DM has no moderators, and nobody else reads it. */
export const DM_POLICY: PlacePolicy = policyFrom({
  isBarred: NO_LIMITS.isBarred,
  allowsOwnWords: true,
  needsReview: false,
  hasFilter: false,
  blocked: undefined,
  serverLanguage: DEFAULT_LANGUAGE,
  language: DEFAULT_LANGUAGE,
});
