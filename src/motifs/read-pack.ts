import { fail, ok, type Result } from '../base/result.ts';
import { DEFAULT_LANGUAGE, definitionOf, type Language } from '../languages/index.ts';
import { excerpt } from './build-motif.ts';
import { decodeText } from './decode-text.ts';
import { PACK_LIMITS } from './limits.ts';
import { nameOf, type Pack, type PackMotif, type PackProblem, type PhotoProblem } from './pack.ts';
import { readJsonPack } from './pack-json.ts';
import { readTablePack } from './pack-table.ts';
import { readWordList } from './pack-words.ts';
import { opensAsJson } from './parse-json.ts';
import { inspectPhoto, preparePhoto } from './photo.ts';

/** A line with more cells is a list of words, even if `name` and `point` are among them. */
const MAX_HEADINGS = 12;

export interface ReadOptions {
  /** Only a hint for the wording of a problem: the content decides how a file is read. */
  fileName?: string;
  /** For answers that name no language. English unless given. */
  language?: Language;
}

/** Reads JSON, CSV, TSV or a list of words. Photos are not decoded yet: `preparePhotos` does that. */
export function readPack(
  bytes: Buffer,
  { fileName = '', language = DEFAULT_LANGUAGE }: ReadOptions = {},
): Result<Pack, PackProblem[]> {
  const size = checkPackSize(bytes.length);
  if (!size.ok) return size;
  const decoded = decodeText(bytes, definitionOf(language).codePage);
  if (!decoded.ok) return fail([decoded.problem]);
  // A pack that was copied from a chat comes in a code fence.
  const text = decoded.value.replace(/^```\w{0,9} ?$/gm, '');
  const start = text.trimStart();
  if (!start) return fail([{ code: 'emptyFile' }]);
  if (/^<(!doctype|html|\?xml|svg)/i.test(start)) return fail([{ code: 'otherFileType', type: 'HTML/XML' }]);

  if (opensAsJson(start)) return readJsonPack(text, language);
  // A spreadsheet's title may start with a bracket too, so a header row settles it.
  const table = readTablePack(text, language);
  if (table.ok || hasHeader(text, table.problem)) return table;
  if (/^([[{]|\/\*|\/\/[^{]*\{)/.test(start) || /\.jsonc?$/i.test(fileName)) return readJsonPack(text, language);
  const list = readWordList(text, language);
  return list.ok || list.problem[0]?.code !== 'notAPack' ? list : table;
}

function hasHeader(text: string, [problem]: PackProblem[]): boolean {
  if (problem?.code !== 'missingColumn') return problem?.code !== 'notAPack';
  const line = text.split('\n', problem.line).at(-1) ?? '';
  return line.split(/[,;\t|]+/, MAX_HEADINGS + 1).length <= MAX_HEADINGS;
}

/** For a size that is known before the file is fetched. */
export function checkPackSize(bytes: number): Result<number, PackProblem[]> {
  return bytes > PACK_LIMITS.bytes
    ? fail([{ code: 'fileTooLarge', limitMiB: PACK_LIMITS.bytes / 2 ** 20 }])
    : ok(bytes);
}

/** Reads only the photos' headers, so that an oversized last one is refused before any is decoded. */
export async function inspectPhotos(pack: Pack): Promise<Result<Pack, PackProblem[]>> {
  const limit = PACK_LIMITS.megapixels;
  let megapixels = 0;
  for (const motif of pack.motifs) {
    const size = motif.photo && (await inspectPhoto(motif.photo));
    if (!size) continue;
    if (!size.ok) return faultIn(pack, motif, size.problem);
    megapixels += (size.value.width * size.value.height) / 1e6;
    if (megapixels > limit) return fail([{ code: 'tooManyPixelsInAll', limit }]);
  }
  return ok(pack);
}

/** As `readPack`, and with the photos' headers checked. */
export async function readInspectedPack(bytes: Buffer, options: ReadOptions): Promise<Result<Pack, PackProblem[]>> {
  const read = readPack(bytes, options);
  return read.ok ? inspectPhotos(read.value) : read;
}

/** The pack with each photo made ready to store. It comes after `inspectPhotos`, and stops at the first that is at fault. */
export async function preparePhotos(pack: Pack, prepare = preparePhoto): Promise<Result<Pack, PackProblem[]>> {
  const motifs: PackMotif[] = [];
  for (const motif of pack.motifs) {
    const photo = motif.photo && (await prepare(motif.photo));
    if (photo && !photo.ok) return faultIn(pack, motif, photo.problem);
    motifs.push(photo ? { ...motif, photo: photo.value } : motif);
  }
  return ok({ ...pack, motifs });
}

function faultIn({ motifs }: Pack, motif: PackMotif, problem: PhotoProblem): Result<never, PackProblem[]> {
  return fail([
    { ...problem, motifNumber: motifs.indexOf(motif) + 1, motifName: excerpt(nameOf(motif)), field: 'photo' },
  ]);
}
