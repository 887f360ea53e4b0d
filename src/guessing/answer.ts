// An accepted answer, with every form in which it may be typed.
import { LRUCache } from 'lru-cache';
import { definitionOf, type Language } from '../languages/index.ts';
import { namesOfEmoji } from './emoji.ts';
import { inOtherNumber } from './plurals.ts';
import { keysOf, letterSet } from './spelling.ts';
import { isSymbol, namesOfSymbol, numberNamed } from './symbols.ts';
import { joined, type TextToken, tokenise } from './tokens.ts';
import { inOtherSpelling, withoutArticle, wordingsOf } from './variants.ts';
import { isListed } from './word-list.ts';

export interface AnswerForm {
  words: string[];
  /** The words run together, with their accents. */
  spelled: string;
  /** The same without accents, and with umlauts written out if that differs. */
  keys: string[];
  /** Which letters it has, as `letterSet` gives them. */
  letters: number;
}

export interface AcceptedAnswer {
  /** A symbol is a letter or a number. Those turn up in any sentence, so they are judged more strictly. */
  kind: 'thing' | 'symbol';
  forms: AnswerForm[];
  /** Those of all its forms. */
  keys: string[];
  /** Whether the answer itself holds a comma or the like. */
  hasPause: boolean;
}

const MAX_FORMS = 24;
const MAX_FORMS_WITH_CASES = 64;
/** A longer answer is a saying rather than a name, and has no plural. */
const MAX_INFLECTED_WORDS = 6;

const cache = new LRUCache<string, AcceptedAnswer>({ max: 2000 });

/** An answer with no word or emoji in it has no forms, so it matches nothing. */
export function readAnswer(text: string, language: Language): AcceptedAnswer {
  const key = `${language} ${text}`;
  const known = cache.get(key);
  if (known) return known;
  const answer = buildAnswer(tokenise(text), language);
  cache.set(key, answer);
  return answer;
}

function buildAnswer(tokens: TextToken[], language: Language): AcceptedAnswer {
  const words = tokens.filter((token) => token.kind === 'word');
  const wordsOf = (name: string): string[] => tokenise(name).map((token) => token.spelled);
  const plurals = (phrases: string[][]): string[][] =>
    phrases.flatMap((phrase) => (phrase.length > MAX_INFLECTED_WORDS ? [] : inOtherNumber(phrase, language)));
  const hasPause = words.slice(1).some((token) => token.gap === 'pause' || token.gap === 'slash');
  const answer = (kind: AcceptedAnswer['kind'], all: AnswerForm[], pauses = hasPause): AcceptedAnswer => {
    const forms = all.slice(0, definitionOf(language).forms.caseForms ? MAX_FORMS_WITH_CASES : MAX_FORMS);
    return { kind, forms, keys: [...new Set(forms.flatMap((form) => form.keys))], hasPause: pauses };
  };

  if (words.length === 0) {
    const emoji = joined(tokens);
    const names = namesOfEmoji(emoji, language).map(wordsOf);
    return answer('thing', formsOf([[emoji], ...names, ...plurals(names)]));
  }
  const symbol = numberNamed(joined(words), language) ?? (words.length === 1 ? joined(words, 'spelled') : '');
  if (isSymbol(symbol)) return answer('symbol', formsOf([[symbol], ...namesOfSymbol(symbol, language).map(wordsOf)]));

  const noun = withoutArticle(words, language);
  if (words.length === 2 && noun.length === 1 && isSymbol(joined(noun, 'spelled'))) return buildAnswer(noun, language);
  const wordings = wordingsOf(words, language);
  const written = distinct(noun.length < words.length ? [...wordings, ...wordingsOf(noun, language)] : wordings);
  const respelled = [...written, ...plurals(written)].flatMap((phrase) => inOtherSpelling(phrase, language));
  const phrases = distinct([...written, ...respelled]);
  const inflected = formsOf(plurals(phrases));
  const guarded = definitionOf(language).forms.hasUmlauts
    ? inflected.map((form) => guardUmlaut(form, language))
    : inflected;
  // `salt and pepper` may be typed with an ampersand, which reads as a break.
  const losesWord = wordings.some((phrase) => phrase.length < words.length);
  return answer('thing', [...formsOf(phrases), ...guarded], hasPause || losesWord);
}

/** Without its umlaut a plural may be another word: Schlösser aren't Schlosser. */
function guardUmlaut(plural: AnswerForm, language: Language): AnswerForm {
  const [unaccented = '', writtenOut] = plural.keys;
  return writtenOut && isListed('word', unaccented, language) ? { ...plural, keys: [writtenOut] } : plural;
}

/** Most wordings of an answer come out the same, and inflecting each is dear. */
function distinct(phrases: string[][]): string[][] {
  const byText = new Map(phrases.map((words) => [words.join(' '), words]));
  byText.delete('');
  return [...byText.values()];
}

function formsOf(phrases: string[][]): AnswerForm[] {
  return distinct(phrases).map((words) => {
    const spelled = words.join('');
    const keys = keysOf(spelled);
    return { words, spelled, keys, letters: letterSet(keys[0] ?? '') };
  });
}
