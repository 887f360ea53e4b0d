// Screening a file, as a worker thread does it.
import { LANGUAGES } from '../languages/index.ts';
import type { PackMotif } from '../motifs/pack.ts';
import { type FilterRules, isRude } from './rules.ts';

/** The index of the first motif with a rude word, or -1. */
export function findRudeMotif(rules: FilterRules, motifs: readonly Pick<PackMotif, 'answers' | 'domain'>[]): number {
  return motifs.findIndex(
    ({ answers, domain }) =>
      (domain && isRude(rules, rules.serverLanguage, domain)) ||
      LANGUAGES.some((language) => answers[language]?.some((answer) => isRude(rules, language, answer))),
  );
}
