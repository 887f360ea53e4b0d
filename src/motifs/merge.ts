// What an import does to a pack. Importing a file twice doubles nothing, and a mended file mends the pack.

import type { Pause } from '../base/slices.ts';
import { makeCells } from '../drawing/cell.ts';
import { makeStrokes } from '../drawing/notation.ts';
import { LANGUAGES } from '../languages/index.ts';
import { isWord, type Motif } from './motif.ts';
import { type Listing, type Names, nameKeys, namesOf, photoDigest } from './own-motif.ts';

type Content = Omit<Motif, 'id'>;

export interface Merge<Incoming, Stored> {
  added: Incoming[];
  replaced: { stored: Stored; by: Incoming }[];
  /** How many the pack holds already, or the file holds twice. */
  unchanged: number;
}

export interface MergeRules<Stored> {
  importerId: string;
  mayReplace(stored: Stored): boolean;
  omitsDomains?: boolean;
}

/**
 * A motif replaces one of the same name and author. One that names no author may also be the importer's own.
 * Any other namesake stays beside it, so nobody's work is lost.
 */
export async function mergeMotifs<Incoming extends Content, Stored extends Content>(
  pack: readonly Stored[],
  file: readonly Incoming[],
  { importerId, mayReplace, omitsDomains }: MergeRules<Stored>,
  pause: Pause,
): Promise<Merge<Incoming, Stored>> {
  const fresh = new Map<string, Incoming>();
  for (const motif of file) {
    const key = contentKey(motif);
    if (!fresh.has(key)) fresh.set(key, motif);
    await pause();
  }
  const open = new Set<Stored>();
  const namesakes = new Map<string, Stored[]>();
  const pictured = new Set<string>();
  for (const stored of pack) {
    await pause();
    if (!isWord(stored)) for (const key of nameKeys(namesOf(stored))) pictured.add(key);
    if (fresh.delete(contentKey(stored)) || !mayReplace(stored)) continue;
    open.add(stored);
    for (const key of identityKeys(namesOf(stored), stored.authorId))
      namesakes.set(key, [...(namesakes.get(key) ?? []), stored]);
  }

  const merge: Merge<Incoming, Stored> = { added: [], replaced: [], unchanged: file.length - fresh.size };
  for (const motif of fresh.values()) {
    await pause();
    // A picture serves as a word too, and must not be lost to one.
    if (isWord(motif) && nameKeys(namesOf(motif)).some((key) => pictured.has(key))) {
      merge.unchanged++;
      continue;
    }
    const stored = (motif.authorId ? [motif.authorId] : [undefined, importerId])
      .flatMap((authorId) => identityKeys(namesOf(motif), authorId))
      .map((key) => namesakes.get(key)?.find((other) => open.has(other) && !losesPhoto(other, motif)))
      .find(Boolean);
    if (!stored) {
      merge.added.push(motif);
      continue;
    }
    open.delete(stored);
    const by = { ...completed(motif, stored), domain: omitsDomains ? stored.domain : motif.domain };
    if (contentKey(by) === contentKey(stored)) merge.unchanged++;
    else merge.replaced.push({ stored, by });
  }
  return merge;
}

/** A spreadsheet's row has one language and no photo, which doesn't mean that the others are to go. */
function completed<Incoming extends Content>(motif: Incoming, stored: Content): Incoming {
  // The same picture stays with the player who gave it.
  const isNewPhoto = motif.photoId && photoDigest(motif.photoId) !== photoDigest(stored.photoId);
  return {
    ...motif,
    answers: { ...stored.answers, ...motif.answers },
    photoId: isNewPhoto ? motif.photoId : stored.photoId,
  };
}

/** A photo fits only the points that were put on it. */
function losesPhoto(stored: Content, motif: Content): boolean {
  return Boolean(stored.photoId) && !motif.photoId && makeCells(stored.points) !== makeCells(motif.points);
}

// The author is left out: an old file must not double the motifs of a player who has since been forgotten.
export function contentKey({ answers, points, strokes, domain, photoId }: Content): string {
  const words = LANGUAGES.map((language) => answers[language]);
  return JSON.stringify([words, makeCells(points), makeStrokes(strokes), domain, photoDigest(photoId)]);
}

function identityKeys(names: Names, authorId = ''): string[] {
  return nameKeys(names).map((key) => `${authorId} ${key}`);
}

/** Groups the motifs that could replace each other if an export put them in different files. */
export async function groupNamesakes(listings: readonly Listing[], pause: Pause): Promise<Listing[][]> {
  const groups: Listing[][] = [];
  const groupOf = new Map<string, Listing[]>();
  for (const listing of listings) {
    const keys = nameKeys(listing.names);
    const group = keys.map((key) => groupOf.get(key)).find(Boolean) ?? [];
    if (group.push(listing) === 1) groups.push(group);
    for (const key of keys) groupOf.set(key, group);
    await pause();
  }
  return groups;
}
