// A motif's answers in other languages than the table's. Only the table's and the speaker's word lists are read.
import { LANGUAGES, type Language } from '../languages/index.ts';
import { loadDeckNames } from './deck-names.ts';
import { MAX_GUESS_LENGTH, namesAnswer } from './judge.ts';
import { isFiller, isTail } from './noun-phrase.ts';
import { phrasebookOf } from './phrasebook.ts';
import { readingsOf } from './readings.ts';
import { isOffered } from './sentence.ts';
import { keysOf } from './spelling.ts';
import { isSymbol, namesOfSymbol } from './symbols.ts';
import { joined, type Span, type TextToken, tokenise } from './tokens.ts';
import { plainAnswersIn } from './variants.ts';
import { isListed, isRare, isWord } from './word-list.ts';

export type Answers = Partial<Record<Language, readonly string[]>>;

/** `own` is the language of the speaker's Discord, if the bot speaks it. */
export interface Spoken {
  table: Language;
  own?: Language;
}

interface Mention extends Span {
  language: Language;
  kind: 'thing' | 'symbol';
}

const MAX_WORDS = 24;
const MAX_ANSWER_WORDS = 6;
/** Each costs a reading of the whole sentence. */
const MAX_MENTIONS = 6;
/** Among so many languages, a shorter word turns up in any chat. */
const LETTERS_FOR_A_FOUL = 3;

/** Whether the text is a right guess in one of the other languages. Slips and plurals pass only in the guesser's own. */
export function namesOtherAnswer(text: string, answers: Answers, spoken: Spoken): boolean {
  const { table, own } = spoken;
  const [tokens = []] = text.length > MAX_GUESS_LENGTH ? [] : readingsOf(text).thing;
  if (tokens.length === 0 || tokens.length > MAX_WORDS) return false;
  const counts = (mention: Mention): boolean =>
    (mention.language === own || !isTakenAsEveryday(tokens, mention, spoken)) && isGuess(tokens, mention, table);
  if (mentionsIn(tokens, answers, spoken).slice(0, MAX_MENTIONS).some(counts)) return true;

  const ownAnswers = own && own !== table && answers[own];
  // At an English table, `horse` is no slip for the French `morse`.
  return !!ownAnswers && !areEveryday(tokens, table) && namesAnswer(text, ownAnswers, own);
}

/** Whether the text gives such an answer away. An everyday word never does, whoever says it. */
export function saysOtherAnswer(text: string, answers: Answers, spoken: Spoken): boolean {
  const tokens = tokenise(text);
  const says = (mention: Mention): boolean => {
    if (isTakenAsEveryday(tokens, mention, spoken)) return false;
    const words = tokens.slice(mention.start, mention.end);
    if (mention.kind === 'thing' && joined(words).length >= LETTERS_FOR_A_FOUL) return true;
    return tokens.length <= MAX_WORDS && isGuess(tokens, mention, spoken.table);
  };
  return mentionsIn(tokens, answers, spoken).slice(0, MAX_MENTIONS).some(says);
}

/** The words round it are the table's, or small words of the answer's language: `is it a maison`, `c'est une maison`. */
function isGuess(tokens: readonly TextToken[], mention: Mention, table: Language): boolean {
  const { start, end, language, kind } = mention;
  const { adjectives, beforeSymbols } = phrasebookOf(language);
  const more = kind === 'symbol' ? beforeSymbols : adjectives;
  return (
    (isFiller(tokens.slice(0, start), language, more) && isTail(tokens.slice(end), language)) ||
    isOffered(tokens, mention, kind, table)
  );
}

function isTakenAsEveryday(tokens: readonly TextToken[], { start, end, language }: Mention, spoken: Spoken): boolean {
  const words = tokens.slice(start, end);
  return [spoken.table, spoken.own].some((each) => each && each !== language && areEveryday(words, each));
}

function areEveryday(words: readonly TextToken[], language: Language): boolean {
  const { talk, articles, asides } = phrasebookOf(language);
  const isEveryday = ({ spelled, plain }: TextToken): boolean => {
    // `thé` isn't the English `the`.
    if (spelled !== plain) return isListed('word', spelled, language) && !isRare(spelled, language);
    const isListedWord = isWord(spelled, language) && !isRare(spelled, language);
    return isListedWord || [talk, articles, asides].some((list) => list.has(plain));
  };
  return loadDeckNames(language).names.has(joined(words)) || words.every(isEveryday);
}

/** The speaker's own language comes first. */
function mentionsIn(tokens: readonly TextToken[], answers: Answers, { table, own }: Spoken): Mention[] {
  const letters = joined(tokens);
  return keysIn(answers)
    .filter(({ key, language }) => language !== table && letters.includes(key))
    .sort((a, b) => Number(b.language === own) - Number(a.language === own))
    .flatMap(({ key, language, kind }) => {
      const span = firstSpan(tokens, key);
      return span ? { language, kind, ...span } : [];
    });
}

type AnswerKey = Omit<Mention, keyof Span> & { key: string };

/** A turn holds each of its guesses against the very same answers. */
const keysByAnswers = new WeakMap<Answers, AnswerKey[]>();

function keysIn(answers: Answers): AnswerKey[] {
  const keys =
    keysByAnswers.get(answers) ??
    LANGUAGES.flatMap((language) => (answers[language] ?? []).flatMap((answer) => readOtherAnswer(answer, language)));
  keysByAnswers.set(answers, keys);
  return keys;
}

function firstSpan(tokens: readonly TextToken[], key: string): Span | undefined {
  for (let start = 0; start < tokens.length; start++) {
    let typed = '';
    for (let end = start + 1; end <= Math.min(tokens.length, start + MAX_ANSWER_WORDS); end++) {
      typed += tokens[end - 1]?.plain;
      if (typed === key) return { start, end };
      if (!key.startsWith(typed)) break;
    }
  }
  return undefined;
}

function readOtherAnswer(answer: string, language: Language): AnswerKey[] {
  const spelledOf = (text: string): string => joined(tokenise(text), 'spelled');
  const kind: Mention['kind'] = isSymbol(spelledOf(answer)) ? 'symbol' : 'thing';
  const names = kind === 'symbol' ? namesOfSymbol(spelledOf(answer), language) : plainAnswersIn(answer);
  return [...new Set(names.map(spelledOf).flatMap(keysOf))].filter(Boolean).map((key) => ({ key, language, kind }));
}
