// The small words of a guess. Phrases are written with commas between them and choices in brackets,
// as in `(it|that) (is|'s), maybe`. Case, accents, spaces and apostrophes don't matter.
import { keysOf, lowered, squeezed } from '../spelling.ts';
import type { Token } from '../tokens.ts';

export interface PhrasebookText {
  /** Mark a guess as one, before or after it: `maybe`, `I think`. */
  hedges: string;
  /** Only before a guess: `it's`. */
  openers: string;
  /** Only after a guess: `or something`. */
  closers: string;
  /** Say nothing, wherever they stand: `lol`. */
  asides: string;
  /** And whatever else stands in an article's place: `a pair of`. */
  articles: string;
  /** The everyday ones. The word list knows the rest. */
  adjectives: string;
  /** Those of them that name a thing too, and so count in a list: `apple, lemon, orange`. */
  alsoThings: string;
  /** An everyday adjective and a noun that name another thing together, and any that the word list lacks. */
  otherThings: string;
  /** Kinds that look nothing like their fellows. A woolly hat is a hat, but no top hat, though `hat` names that too. */
  otherKinds: string;
  /** Common single words that another word turns into without its accents: Bar, from Bär. */
  lookAlikes: string;
  afterThings: string;
  beforeSymbols: string;
  afterSymbols: string;
  /** Single words that bring in a detail: a house `with` a chimney. */
  details: string;
  /** Single words that tie a compound together: pomme `de` terre. */
  links: string;
  or: string;
  /** Single words that mean `or` the second time: `soit un seau soit une tasse`. */
  orAgain: string;
  and: string;
  but: string;
  /** Single words that deny what follows. */
  denials: string;
  /** A no that stands on its own. */
  objections: string;
  /** After a guess these ask for a yes, but without a question mark they may deny it: `isn't it`. */
  tags: string;
  /** Single words that belong to chat, and never to a thing's name. */
  talk: string;
  /** What people say to a bot that waits for them. */
  prompts: string;
}

export type Phrases = ReadonlySet<string>;
export type Phrasebook = Record<keyof PhrasebookText, Phrases>;

const MAX_PHRASE_WORDS = 8;

export function readPhrases(text: string): Phrases {
  const phrases = lowered(text).split(',').flatMap(expand);
  const keys = phrases.flatMap(keysOf);
  return new Set(keys.map((key) => key.replace(/[\s'-]/g, '')).filter(Boolean));
}

function expand(phrase: string): string[] {
  const [whole, choices] = /\(([^()]*)\)/.exec(phrase) ?? [];
  if (whole === undefined || choices === undefined) return [phrase];
  return choices.split('|').flatMap((choice) => expand(phrase.replace(whole, choice)));
}

/** The length in tokens of each phrase that starts at `start`. */
function phrasesAt(tokens: readonly Token[], start: number, lists: readonly Phrases[]): number[] {
  const lengths: number[] = [];
  let key = '';
  for (const [offset, token] of tokens.slice(start, start + MAX_PHRASE_WORDS).entries()) {
    key += token.plain;
    // A row of single letters is a list of them, even if it spells `an` or `so`.
    if (offset > 0 && key.length === offset + 1 && token.gap !== 'apostrophe') continue;
    const keys =
      offset === 0 && /(.)\1\1|.(.)\2$/.test(key) ? [key, squeezed(key), key.replace(/(.)\1+$/, '$1')] : [key];
    if (lists.some((list) => keys.some((each) => list.has(each)))) lengths.push(offset + 1);
  }
  return lengths;
}

/** The length in tokens of the longest phrase that they start with, or 0. */
export function phraseLength(tokens: readonly Token[], lists: readonly Phrases[]): number {
  return phrasesAt(tokens, 0, lists).at(-1) ?? 0;
}

/** Every place that a run of these phrases can reach from the first token, 0 among them. */
export function endsOfPhrases(tokens: readonly Token[], lists: readonly Phrases[]): number[] {
  const ends = new Set([0]);
  for (const start of ends) {
    for (const length of phrasesAt(tokens, start, lists)) ends.add(start + length);
  }
  return [...ends];
}
