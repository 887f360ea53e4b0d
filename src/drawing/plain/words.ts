// Turns a message into words with their meanings.
import { type Meaning, VOCABULARY } from './vocabulary.ts';

/** `start` and `end` are places in the cleaned text. */
export type Word = Meaning & { key: string; start: number; end: number };

const WORD = /\d+(?:[.:]\d+)+|\d+|[\p{L}\p{M}]+|[-‐-―−=]*[>→➡⟶↔]+|[-‐-―−]+|\.{2,}|[^\s!?:"'’‘«»“”„()[\]#]|\n/gu;

/** Without Markdown, mentions and invisible characters. */
export function cleanText(text: string): string {
  return text
    .replace(/<@[!&]?\d{1,20}>/g, ' ')
    .replace(/\u20e3/g, ' ')
    .replace(/[*_`]|\|\||^> |\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}/gmu, '')
    .replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/\b(zi(?:g|ck))[ -](?=za(?:g|ck))/gi, '$1')
    .replace(/s['’ ]?il (?:te|vous) pla[iî]t/gi, 'svp');
}

/** Stops after `limit` words, and says so. */
export function readWords(text: string, limit: number): { words: Word[]; isCut: boolean } {
  const words: Word[] = [];
  for (const { 0: typed, index: start } of text.matchAll(WORD)) {
    if (words.length > limit) break;
    if (typed.startsWith('..') || typed === '…') continue;
    const key = keyOf(typed);
    const word: Word = { key, start, end: start + typed.length, ...meaningOf(key) };
    // 🔴🔵 is a line, just as 🔴-🔵 is.
    const previous = words.at(-1);
    if (isEmojiCrown(word) && isEmojiCrown(previous) && previous?.end === start) {
      words.push({ key: '-', start, end: start, role: 'dash' });
    }
    words.push(word);
  }
  return { words: words.flatMap((word, index) => inContext(word, words, index) ?? []), isCut: words.length > limit };
}

function keyOf(typed: string): string {
  const lower = typed.toLowerCase();
  if (lower.length > 30 || /^[\n -~]*$/.test(lower)) return lower;
  return lower
    .replaceAll('ß', 'ss')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

function meaningOf(key: string): Meaning {
  const known = VOCABULARY.get(key);
  if (known) return known;
  if (/^\d{1,3}$/.test(key)) return { role: 'crown', crown: Number(key), by: 'digit' };
  if (/^[-‐-―−=>→➡⟶↔]/.test(key)) return { role: 'dash' };
  return { role: /^[,;.\n]$/.test(key) ? 'comma' : 'unknown' };
}

function isEmojiCrown(word: Word | undefined): boolean {
  return word?.role === 'crown' && word.by === 'emoji';
}

/** The nearest word on one side that says something. */
function neighbour(words: readonly Word[], index: number, step: 1 | -1): Word | undefined {
  for (let distance = 1; distance <= 4; distance++) {
    const word = words[index + step * distance];
    if (!word || !['definite', 'crownNoun', 'filler'].includes(word.role)) return word;
  }
  return undefined;
}

/** Settles the words that mean several things, and drops those that mean nothing here. */
function inContext(word: Word, words: readonly Word[], index: number): Word | undefined {
  const [before, after] = [neighbour(words, index, -1), neighbour(words, index, 1)];
  const as = (meaning: Meaning): Word => ({ key: word.key, start: word.start, end: word.end, ...meaning });
  const namesCrown = (other: Word | undefined): boolean =>
    other?.role === 'crown' || other?.role === 'otherColour' || other?.key === 'un';
  const isLink = (other: Word | undefined): boolean =>
    other !== undefined && (['to', 'dash'].includes(other.role) || other.key === 'a');

  if (word.key === 'un') {
    const endsHere = !after || ['comma', 'and', 'afterwards', 'direction'].includes(after.role);
    const isNumber =
      isLink(after) || (before !== undefined && endsHere) || (before?.role === 'shape' && namesCrown(after));
    return isNumber ? as({ role: 'crown', crown: 1, by: 'number' }) : word;
  }
  // The French à, with or without its accent, and the German `an`.
  if (word.key === 'a' || word.key === 'an') {
    if (after?.role === 'direction') return undefined;
    if (!namesCrown(after) || !before) return word;
    if (before.role === 'shape' && (before.shape === 'dot' || before.shape === 'ring') && !namesCrown(words[index - 2]))
      return as({ role: 'at' });
    return before.role === 'draw' ? word : as({ role: 'to' });
  }
  // `the red one`
  if (word.key === 'one' && words[index - 2]?.key === 'the' && before?.role === 'crown') return undefined;
  // `und zurück zu Rot`
  if (word.role === 'undo' && word.key.startsWith('zur') && (after?.role === 'to' || before?.role === 'to'))
    return undefined;
  // `red 1 to blue 5` names each crown twice.
  if (word.role === 'crown' && before?.role === 'crown' && before.crown === word.crown && before.by !== word.by)
    return undefined;
  // `that bulges up`
  if (word.key === 'that' && before?.role !== 'undo') return undefined;
  // `demi-cercle`, and a dash that starts an item of a list.
  if (word.role === 'dash' && !(namesCrown(before) || before?.role === 'unknown')) return undefined;
  if (word.role === 'dash' && !namesCrown(after) && word.key.endsWith('➡'))
    return as({ role: 'direction', direction: 'right' });
  // `to the left`, `nach oben`, `autour de`, `un arc de cercle`
  if (['to', 'at', 'dash'].includes(word.role) && after?.role === 'direction') return undefined;
  if (
    word.role === 'from' &&
    (before?.role === 'around' || after?.role === 'shape') &&
    after?.key !== 'point' &&
    after?.key !== 'punkt'
  )
    return undefined;
  if (word.role === 'shape' && word.shape === 'circle' && before?.key === 'de' && words[index - 2]?.key === 'arc')
    return undefined;
  // `with an arc`
  if (['with', 'avec', 'mit', 'par', 'durch'].includes(word.key) && !namesCrown(after) && after?.key !== 'point')
    return undefined;
  if (['avec', 'par'].includes(word.key) && after?.key === 'un') return undefined;
  return word.role === 'filler' || word.role === 'definite' || word.role === 'crownNoun' ? undefined : word;
}
