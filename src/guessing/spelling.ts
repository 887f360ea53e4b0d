// The ways in which one word may be spelled.

const LIGATURES: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae', ς: 'σ', ı: 'i', ø: 'o', ł: 'l' };
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };

/** Lower case, with ß and œ written out. Accents stay, since they tell `pâte` from `pâté`. */
export function lowered(text: string): string {
  return text.toLowerCase().replace(/[ßœæςıøł]/g, (letter) => LIGATURES[letter] ?? letter);
}

/** Without accents. The marks of other scripts stay, as does the one that makes the Cyrillic й a letter. */
export function bare(spelled: string): string {
  if (/^[ -~]*$/.test(spelled)) return spelled;
  return spelled
    .normalize('NFD')
    .replace(/(?<!и)[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** The ways to type a word on a keyboard that has no accents: `lowe` and `loewe`. The bare one comes first. */
export function keysOf(spelled: string): string[] {
  if (!/[äöü]/.test(spelled)) return [bare(spelled)];
  return [bare(spelled), bare(spelled.replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter))];
}

/** With every run of a letter cut to one. */
export function squeezed(word: string): string {
  return word.replace(/(.)\1+/gu, '$1');
}
