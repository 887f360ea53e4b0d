// A server's own motifs, and who may change them.
import { LANGUAGES, type Language } from '../languages/index.ts';
import { languageFor, type Motif } from './motif.ts';

/** Tells these ids from those of the built-in motifs. */
export const OWN_ID_PREFIX = 'own:';

/** Why a motif is held back from play. */
export type Review = 'waiting' | 'declined';

export interface OwnMotif extends Motif {
  pack: string;
  /** Who saved or imported it. An import doesn't make them its author. */
  addedBy?: string;
  review?: Review;
}

/** Enough to list, find and deal a motif by, without loading its drawing. */
export interface Listing extends Pick<OwnMotif, 'id' | 'pack' | 'authorId' | 'addedBy' | 'photoId' | 'review'> {
  names: Names;
  hasStrokes: boolean;
}

export type Names = Partial<Record<Language, string>>;

/** A member of a server, at its workshop. */
export interface Maker {
  id: string;
  guildId: string;
  /** Where they are. Without it, the filter holds as in any channel that is open to all ages. */
  channelId?: string;
  roleIds: readonly string[];
  isModerator: boolean;
}

export function mayChange(maker: Maker, { authorId, addedBy }: Pick<OwnMotif, 'authorId' | 'addedBy'>): boolean {
  return maker.isModerator || maker.id === authorId || maker.id === addedBy;
}

/** The part of a photo's id that is the same for each player's copy of one picture on a server. */
export function photoDigest(photoId: string | undefined): string | undefined {
  return photoId?.split('-')[0];
}

/** It has no picture to be a sheet: it is a word from a list, or its photo went with a player who has been forgotten. */
export function isBlank({ hasStrokes, photoId }: Listing): boolean {
  return !hasStrokes && !photoId;
}

/** Adds each motif's name in that language. Namesakes in one pack are numbered, oldest first. */
export function labelled(listings: readonly Listing[], language: Language): (Listing & { label: string })[] {
  const keyOf = ({ pack, names }: Listing): string => `${pack}\n${nameIn(names, language).toLowerCase()}`;
  const totals = new Map<string, number>();
  const numbers = listings.map(keyOf).map((key) => totals.set(key, (totals.get(key) ?? 0) + 1).get(key));
  return listings.map((listing, index) => {
    const name = nameIn(listing.names, language);
    return { label: totals.get(keyOf(listing)) === 1 ? name : `${name} #${numbers[index]}`, ...listing };
  });
}

export function namesOf({ answers }: Pick<Motif, 'answers'>): Names {
  return Object.fromEntries(
    LANGUAGES.flatMap((language) => answers[language]?.slice(0, 1).map((name) => [language, name]) ?? []),
  );
}

/** The name in that language, or else in one that the motif has. */
export function nameIn(names: Names, language: Language): string {
  return names[languageFor(names, language)] ?? '';
}

/** Equal keys mean the same name in the same language. A stored name is tidy already. */
export function nameKeys(names: Names): string[] {
  return Object.entries(names).map(([language, name]) => `${language} ${name.toLowerCase()}`);
}

export function shareName(a: Names, b: Names): boolean {
  const keys = nameKeys(a);
  return nameKeys(b).some((key) => keys.includes(key));
}
