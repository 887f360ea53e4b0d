// The workshop's heavy work, for a server's member. It is done on a worker thread.
import { deserialize } from 'node:v8';
import { ok, type Result } from '../base/result.ts';
import { mapInSlices } from '../base/slices.ts';
import { admittedOn, jobsIn } from '../base/workers.ts';
import type * as jobs from './jobs.ts';
import type { Pack, PackMotif, PackProblem, PhotoProblem } from './pack.ts';
import type { ReadOptions } from './read-pack.ts';

const inWorker = jobsIn<typeof jobs>('motifs/jobs.js');

/** As `readInspectedPack`. */
export async function readPackFor(
  server: string,
  bytes: Buffer,
  options: ReadOptions,
): Promise<Result<Pack, PackProblem[]>> {
  const read = await inWorker(admittedOn(server), 'readPackFile', bytes, options);
  if (!read.ok) return read;
  const { batches, ...labels } = read.value;
  const motifs = await mapInSlices(server, batches, (batch): PackMotif[] => deserialize(batch));
  return ok({ ...labels, motifs: motifs.flat() });
}

export function preparePhotoFor(server: string, bytes: Buffer): Promise<Result<Buffer, PhotoProblem>> {
  return inWorker(admittedOn(server), 'preparePhoto', bytes);
}

export function writeMotifsFor(server: string, motifs: readonly PackMotif[]): Promise<Buffer[]> {
  return inWorker(admittedOn(server), 'writeMotifs', motifs);
}
