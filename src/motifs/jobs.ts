// Reading and writing pack files, and preparing photos, as a worker thread does it.
import { serialize } from 'node:v8';
import { chunks } from '../base/chunks.ts';
import { ok, type Result } from '../base/result.ts';
import type { Pack, PackProblem } from './pack.ts';
import { type ReadOptions, readInspectedPack } from './read-pack.ts';

export { preparePhoto } from './photo.ts';
export { writeMotifs } from './write-pack.ts';

/** The motifs are serialised a few at a time, so that the main thread can pause as it takes them in. */
export async function readPackFile(
  bytes: Buffer,
  options: ReadOptions,
): Promise<Result<Omit<Pack, 'motifs'> & { batches: Buffer[] }, PackProblem[]>> {
  const pack = await readInspectedPack(bytes, options);
  if (!pack.ok) return pack;
  const { motifs, ...labels } = pack.value;
  return ok({ ...labels, batches: chunks(motifs, 10).map((batch) => serialize(batch)) });
}
