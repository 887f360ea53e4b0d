// What must hold before a motif is stored, however it was made.
import { randomBytes } from 'node:crypto';
import { fail, ok } from '../../base/result.ts';
import { buildMotif, type MotifParts } from '../../motifs/build-motif.ts';
import { WORKSHOP_LIMITS } from '../../motifs/limits.ts';
import { preparePhotoFor } from '../../motifs/off-thread.ts';
import { type Listing, OWN_ID_PREFIX } from '../../motifs/own-motif.ts';
import type { PackMotif } from '../../motifs/pack.ts';
import { givenName } from '../../motifs/pack-entry.ts';
import { findPack } from '../../motifs/pack-name.ts';
import type { WorkshopResult } from './parts.ts';

export function newMotifId(): string {
  return OWN_ID_PREFIX + randomBytes(8).toString('hex');
}

export function packsIn(listings: readonly Listing[]): string[] {
  return [...new Set(listings.map(({ pack }) => pack))];
}

/** The pack's name as the server spells it, if there is room for that many more motifs in it. */
export function roomIn(listings: readonly Listing[], wanted: string, more: number): WorkshopResult<string> {
  const { motifs: limit, packs: packLimit } = WORKSHOP_LIMITS;
  const room = Math.max(0, limit - listings.length);
  if (more > room) return fail({ code: 'serverFull', limit, room });
  const packs = packsIn(listings);
  const pack = findPack(packs, wanted);
  return pack === undefined && packs.length >= packLimit
    ? fail({ code: 'tooManyPacks', limit: packLimit })
    : ok(pack ?? wanted);
}

export function checkedMotif(parts: MotifParts): WorkshopResult<PackMotif> {
  const built = buildMotif(parts);
  if (built.ok) return built;
  const motifName = givenName(parts);
  return fail({ code: 'badMotif', problems: built.problem.map((problem) => ({ ...problem, motifName })) });
}

export async function checkedPhoto(
  guildId: string,
  bytes: Buffer | undefined,
  motifName?: string,
): Promise<WorkshopResult<Buffer | undefined>> {
  const photo = bytes ? await preparePhotoFor(guildId, bytes) : ok(undefined);
  return photo.ok ? photo : fail({ code: 'badMotif', problems: [{ ...photo.problem, motifName, field: 'photo' }] });
}
