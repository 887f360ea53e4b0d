// What counts as rude in one place.
import type { Language } from '../languages/index.ts';
import { hasBlockedWord, hasRudeWord } from './filter.ts';
import { WordSet } from './word-set.ts';

export interface FilterRules {
  hasFilter: boolean;
  /** The server's own list. */
  blockedWords: readonly string[];
  serverLanguage: Language;
}

const sets = new WeakMap<readonly string[], WordSet>();

/** The same set for the same list. Undefined for an empty one. */
export function blockedSetOf({ blockedWords }: FilterRules): WordSet | undefined {
  if (blockedWords.length > 0 && !sets.has(blockedWords)) sets.set(blockedWords, new WordSet(blockedWords, [], ['s']));
  return sets.get(blockedWords);
}

/** `language` is the text's. */
export function isBlocked(rules: FilterRules, language: Language, text: string): boolean {
  const blocked = blockedSetOf(rules);
  return blocked !== undefined && hasBlockedWord(text, blocked, [language, rules.serverLanguage]);
}

export function isRude(rules: FilterRules, language: Language, text: string): boolean {
  return isBlocked(rules, language, text) || (rules.hasFilter && hasRudeWord(text, [language, rules.serverLanguage]));
}
