import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random.ts';
import { builtInMotifs } from '../../src/motifs/built-in.ts';
import { type Deck, dealMotif, NOTHING_SEEN } from '../../src/motifs/deal.ts';

const animals: Deck = { key: 'animals', motifs: builtInMotifs('animals') };
const everything: Deck = { key: '', motifs: builtInMotifs() };

function dealer() {
  const random = seededRandom(3);
  let seen = NOTHING_SEEN;
  return (deck: Deck, count = deck.motifs.length) =>
    Array.from({ length: count }, () => {
      const dealt = dealMotif(deck, seen, random);
      seen = dealt.seen;
      return dealt.motif.id;
    });
}

test('no motif comes twice until the whole deck has been seen, pass after pass', () => {
  const deal = dealer();
  const passes = [deal(animals), deal(animals), deal(animals)];
  for (const pass of passes) expect(new Set(pass).size).toBe(animals.motifs.length);
  expect(passes[1]).not.toEqual(passes[0]);
  expect(passes[1]![0]).not.toBe(passes[0]!.at(-1));
});

test('what a server saw in one deck counts in another', () => {
  const deal = dealer();
  const seen = deal(animals, animals.motifs.length + 3);
  const rest = deal(everything, everything.motifs.length - animals.motifs.length);
  expect(rest.filter((id) => seen.includes(id))).toEqual([]);
});
