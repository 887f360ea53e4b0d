// A list of words to refuse, made ready for looking up.
import { squeezed } from '../guessing/spelling.ts';
import { type Word, wordsOf } from './readings.ts';

/** One word of a text, or several that follow each other, run together. */
export interface Span {
  words: readonly Word[];
  spelled: string;
  plain: string;
  /** With every run of a letter cut to one. */
  key: string;
}

/** A `disguised` entry differs in its accents, its doubled letters or its spaces, and so may be another word. */
export type Match = 'exact' | 'disguised';

export function spanOf(words: readonly Word[]): Span {
  const plain = words.map((word) => word.plain).join('');
  return { words, plain, spelled: words.map((word) => word.spelled).join(''), key: squeezed(plain) };
}

let setsMade = 0;

export class WordSet {
  /** Tells it from every other set, for a cache of verdicts. */
  readonly id: number = ++setsMade;
  private readonly byKey = new Map<string, Span[]>();
  private sortedKeys: string[] | undefined;
  private readonly harmless: Set<string>;
  /** All the entries with a `*`. */
  private readonly stems: RegExp | undefined;

  constructor(entries: readonly string[], harmless: readonly string[] = [], endings: readonly string[] = []) {
    this.harmless = new Set(harmless.flatMap((entry) => formsOf(entry, endings)).map(({ spelled }) => spelled));
    const stems: string[] = [];
    for (const entry of entries) {
      const forms = formsOf(entry, endings);
      const [stem] = forms;
      if (!stem?.plain || this.harmless.has(stem.spelled)) continue;
      for (const form of forms) this.byKey.set(form.key, [...(this.byKey.get(form.key) ?? []), form]);
      const [isOpenBefore, isOpenAfter] = [entry.startsWith('*'), entry.endsWith('*')];
      if (isOpenBefore || isOpenAfter) stems.push(`${isOpenBefore ? '' : '^'}${stem.plain}${isOpenAfter ? '' : '$'}`);
    }
    this.stems = stems.length > 0 ? new RegExp(stems.join('|')) : undefined;
  }

  /** Sorted, for `startsAny`. */
  get keys(): readonly string[] {
    this.sortedKeys ??= [...this.byKey.keys()].sort();
    return this.sortedKeys;
  }

  isHarmless({ spelled }: Span): boolean {
    return this.harmless.has(spelled);
  }

  match({ words, spelled, plain, key }: Span): Match | undefined {
    if (this.harmless.has(spelled)) return undefined;
    const stems = words.length === 1 ? this.stems : undefined;
    if (stems?.test(plain)) return 'exact';
    const entries = this.byKey.get(key)?.filter((entry) => isStretched(plain, entry.plain)) ?? [];
    if (entries.some((entry) => entry.spelled === spelled && words.length <= entry.words.length)) return 'exact';
    return entries.length > 0 || stems?.test(key) ? 'disguised' : undefined;
  }
}

/** Whether the span is the start of one of the sorted keys. If not, neither it nor a longer one is an entry. */
export function startsAny({ key }: Span, keys: readonly string[]): boolean {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((keys[middle] ?? '') < key) low = middle + 1;
    else high = middle;
  }
  return keys[low]?.startsWith(key) ?? false;
}

function formsOf(entry: string, endings: readonly string[]): Span[] {
  const stem = entry.replaceAll('*', '');
  return ['', ...endings.filter((ending) => !stem.endsWith(ending))].map((ending) => spanOf(wordsOf(stem + ending)));
}

/** For two words with one key: whether the first has each letter at least as often. `as` is no stretched `ass`. */
function isStretched(word: string, entry: string): boolean {
  let found = 0;
  for (let index = 0; index < word.length; index++) if (word[index] === entry[found]) found++;
  return found === entry.length;
}
