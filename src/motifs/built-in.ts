import { readFileSync } from 'node:fs';
import { assetPath } from '../base/package-root.ts';
import { describeProblem } from './describe-problem.ts';
import { type BuiltInDeck, DOMAINS, isBuiltInDeck, type Motif, SYMBOL_DECKS } from './motif.ts';
import { nameOf, type PackMotif } from './pack.ts';
import { readPack } from './read-pack.ts';

const decks = new Map<BuiltInDeck, Motif[]>();

/** A built-in deck, or all the pictures if none is named. Any other name gives an empty list. */
export function builtInMotifs(deck?: string): Motif[] {
  return (deck === undefined ? DOMAINS : [deck].filter(isBuiltInDeck)).flatMap((name) => {
    const motifs = decks.get(name) ?? readDeck(name);
    decks.set(name, motifs);
    return motifs;
  });
}

function readDeck(deck: BuiltInDeck): Motif[] {
  const file = assetPath('motifs', `${deck}.json`);
  const pack = readPack(readFileSync(file));
  if (!pack.ok) throw new Error(`${file} is damaged: ${pack.problem.map(describeProblem).join(' ')}`);
  return pack.value.motifs.map((motif) => ({ id: idOf(motif, deck), ...motif, domain: deck }));
}

// A picture's id leaves out its domain, so that it can move to another without counting as new.
function idOf(motif: PackMotif, deck: BuiltInDeck): string {
  const slug = nameOf(motif)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-');
  return SYMBOL_DECKS.some((name) => name === deck) ? `${deck}:${slug}` : slug;
}
