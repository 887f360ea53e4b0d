// Tells whether a text has a rude word in any of the bot's languages. docs/moderation.md says how.
import { createRequire } from 'node:module';
import { bare } from '../guessing/spelling.ts';
import { isListed, isWord } from '../guessing/word-list.ts';
import { definitionOf, LANGUAGES, type Language, perLanguage } from '../languages/index.ts';
import { builtInMotifs } from '../motifs/built-in.ts';
import { SYMBOL_DECKS } from '../motifs/motif.ts';
import { readingsOf, type Word, wordsOf } from './readings.ts';
import { type Match, type Span, spanOf, startsAny, WordSet } from './word-set.ts';

/** In letters. Longer entries are found only as one word. */
const LONGEST_SPAN = 60;
const SHORTEST_GLUED = 4;

const listIn = perLanguage((language) => {
  const { list, more, harmless, endings } = definitionOf(language).rude;
  const published: string[] = list ? createRequire(import.meta.url)(`naughty-words/${list}.json`) : [];
  const entries = (text: string): string[] => text.split(',').map((entry) => entry.trim());
  return new WordSet([...published, ...entries(more)], entries(harmless), endings);
});

let sortedKeys: string[] | undefined;

function allKeys(): string[] {
  sortedKeys ??= LANGUAGES.flatMap((language) => listIn(language).keys).sort();
  return sortedKeys;
}

/** The deck's words, which a language knows even if it has no word list. */
const deckWordsIn = perLanguage((language) => {
  const motifs = [undefined, ...SYMBOL_DECKS].flatMap((deck) => builtInMotifs(deck));
  const answers = motifs.flatMap((motif) => motif.answers[language] ?? []).map(wordsOf);
  return new Set(answers.flatMap((words) => [spanOf(words), ...words].map(({ spelled }) => spelled)));
});

/** Reads the lists and the decks now rather than at the first text. */
export function prepareFilter(): void {
  allKeys();
  for (const language of LANGUAGES) deckWordsIn(language);
}

/** `spoken` are the table's language and then the server's. The first of them that knows a word decides on it. */
export function hasRudeWord(text: string, spoken: readonly [Language, ...Language[]]): boolean {
  const languages = [...new Set([...spoken, ...LANGUAGES])];
  const readings = readingsOf(text).map((words) => withHarmlessPhrasesJoined(words, spoken));
  return someSpan(readings, spoken, allKeys(), (span) => {
    const isOnAList = languages.some((language) => listIn(language).match(span));
    for (const language of isOnAList ? languages : []) {
      if (counts(listIn(language).match(span), span, language)) return true;
      if (spoken.includes(language) && isOrdinary(span, language)) return false;
    }
    return isGlued(span, spoken);
  });
}

/** The same for a server's own list, which holds even for ordinary words. */
export function hasBlockedWord(text: string, blocked: WordSet, spoken: readonly [Language, ...Language[]]): boolean {
  return someSpan(readingsOf(text), spoken, blocked.keys, (span) => counts(blocked.match(span), span, spoken[0]));
}

/** Several words are tried together only for as long as they start one of `keys`. */
function someSpan(
  readings: Word[][],
  spoken: readonly Language[],
  keys: readonly string[],
  isBad: (span: Span) => boolean,
): boolean {
  return readings.some((reading) => {
    const words = withSpacedWordsJoined(reading, spoken);
    return words.some((first, start) => {
      for (let end = start + 1; end <= words.length; end++) {
        const span = spanOf(words.slice(start, end));
        if (isBad(span)) return true;
        if (first.isEnding || span.plain.length > LONGEST_SPAN || !startsAny(span, keys)) break;
      }
      return false;
    });
  });
}

/** A harmless phrase shields its words, as `pique-nique` does. */
function withHarmlessPhrasesJoined(words: Word[], spoken: readonly Language[]): Word[] {
  const joined: Word[] = [];
  for (let start = 0; start < words.length; ) {
    const spans = [3, 2].map((length) => spanOf(words.slice(start, start + length)));
    const phrase = spans.find((span) => spoken.some((language) => listIn(language).isHarmless(span)));
    if (phrase) joined.push({ spelled: phrase.spelled, plain: phrase.plain, isEnding: false });
    else joined.push(...words.slice(start, start + 1));
    start += phrase?.words.length ?? 1;
  }
  return joined;
}

/** `g r a p e` is a grape, whatever some of its letters spell. */
function withSpacedWordsJoined(words: Word[], spoken: readonly Language[]): Word[] {
  const runs: Word[][] = [];
  for (const word of words) {
    const run = runs.at(-1);
    if (word.plain.length === 1 && run?.[0]?.plain.length === 1) run.push(word);
    else runs.push([word]);
  }
  return runs.flatMap((run) => {
    if (run.length === 1) return run;
    const { spelled, plain } = spanOf(run);
    return spoken.some((language) => isWord(spelled, language)) ? { spelled, plain, isEnding: false } : run;
  });
}

/** What looks like a disguise is none if it is a word as it stands, or ordinary words side by side: `the pen is red`. */
function counts(match: Match | undefined, span: Span, language: Language): boolean {
  if (match !== 'disguised') return match === 'exact';
  if (span.words.length === 1) return !isListed('word', span.spelled, language);
  return span.plain.length > 2 && !(span.words.some(({ plain }) => plain.length > 2) && areWords(span, language));
}

function isOrdinary(span: Span, language: Language): boolean {
  return (
    listIn(language).isHarmless(span) ||
    areWords(span, language) ||
    isWord(span.spelled, language) ||
    deckWordsIn(language).has(span.spelled)
  );
}

function areWords({ words }: Span, language: Language): boolean {
  // A lone letter beside other words spells something out, unless it is the `s` of `moose's`.
  return words.every(({ spelled, isEnding }) =>
    spelled.length > 1 || words.length === 1 ? isWord(spelled, language) : isEnding,
  );
}

/** A rude word with a real one stuck to it, where the whole is no word. */
function isGlued(span: Span, spoken: readonly Language[]): boolean {
  const { spelled, words } = span;
  if (words.length > 1 || spelled.length > LONGEST_SPAN) return false;
  if (spoken.some((language) => isOrdinary(span, language) || isListed('name', bare(spelled), language))) return false;
  const [language] = spoken;
  const fits = (rude: string, rest: string): boolean =>
    language !== undefined &&
    rude.length >= SHORTEST_GLUED &&
    isWord(rest, language) &&
    listIn(language).match(spanOf(wordsOf(rude))) === 'exact';
  for (let cut = 3; cut <= spelled.length - 3; cut++) {
    const [head, tail] = [spelled.slice(0, cut), spelled.slice(cut)];
    if (fits(head, tail) || fits(tail, head)) return true;
  }
  return false;
}
