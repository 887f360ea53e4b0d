// Writes a pack as JSON that is pleasant to edit: a line for each field.

import { makeCells } from '../drawing/cell.ts';
import { makeStrokes } from '../drawing/notation.ts';
import { LANGUAGES } from '../languages/index.ts';
import { PACK_LIMITS } from './limits.ts';
import { isWord } from './motif.ts';
import { PACK_FORMAT, type Pack, type PackMotif } from './pack.ts';

export function writePack({ name, motifs }: Pack): Buffer {
  return Buffer.concat(wrap(name, writeMotifs(motifs)));
}

export function writeMotifs(motifs: readonly PackMotif[]): Buffer[] {
  return motifs.map((motif) => Buffer.from(writeMotif(motif)));
}

/** `text` is from `writeMotifs`. */
export interface WrittenMotif {
  text: Buffer;
  startsGroup: boolean;
}

const BETWEEN = Buffer.from(',\n');

/**
 * As few files as hold the motifs within `maxBytes` each, made one at a time and in pieces. Each is a whole pack of the same name.
 * The motifs of a group share a file if they fit in one.
 */
export async function* writePackFiles(
  name: string | undefined,
  motifs: AsyncIterable<WrittenMotif> | Iterable<WrittenMotif>,
  maxBytes: number = PACK_LIMITS.bytes,
): AsyncGenerator<Buffer[]> {
  const room = maxBytes - writePack({ name, motifs: [] }).length;
  const file: Buffer[] = [];
  let used = 0;
  for await (const texts of keptTogether(motifs, room)) {
    if (used > 0 && used + sizeOf(texts) > room) {
      yield wrap(name, file.splice(0));
      used = 0;
    }
    file.push(...texts);
    used += sizeOf(texts);
  }
  if (file.length > 0) yield wrap(name, file);
}

/** Each group, or its motifs one by one if it needs more than `room`. */
async function* keptTogether(
  motifs: AsyncIterable<WrittenMotif> | Iterable<WrittenMotif>,
  room: number,
): AsyncGenerator<Buffer[]> {
  const group: Buffer[] = [];
  let size = 0;
  for await (const { text, startsGroup } of motifs) {
    if (startsGroup && group.length > 0) yield group.splice(0);
    size = (startsGroup ? 0 : size) + sizeOf([text]);
    group.push(text);
    if (size > room) yield* group.splice(0).map((alone) => [alone]);
  }
  if (group.length > 0) yield group;
}

function sizeOf(texts: readonly Buffer[]): number {
  return texts.reduce((sum, text) => sum + text.length + BETWEEN.length, 0);
}

function wrap(name: string | undefined, motifs: readonly Buffer[]): Buffer[] {
  const nameLine = name ? `  "name": ${quote(name)},\n` : '';
  return [
    Buffer.from(`{\n  "format": ${PACK_FORMAT},\n${nameLine}  "motifs": [\n`),
    ...motifs.flatMap((text) => [BETWEEN, text]).slice(1),
    Buffer.from('\n  ]\n}\n'),
  ];
}

function writeMotif(motif: PackMotif): string {
  const answers = LANGUAGES.flatMap((language) => {
    const list = motif.answers[language]?.map((answer) => quote(answer));
    return list ? [`"${language}": [${list.join(', ')}]`] : [];
  });
  const fields = Object.entries({
    domain: motif.domain,
    points: makeCells(motif.points),
    strokes: makeStrokes(motif.strokes),
    author: motif.authorId,
    photo: motif.photo?.toString('base64'),
  }).flatMap(([key, value]) => (value ? [`"${key}": ${quote(value)}`] : []));
  if (isWord(motif)) fields.push('"word": true');
  else if (motif.strokes.length === 0 && !motif.photo) fields.push('"blank": true');
  return `    {\n      ${[`"answers": { ${answers.join(', ')} }`, ...fields].join(',\n      ')}\n    }`;
}

// Unescaped, these letters are what the reader knows a damaged file by.
function quote(text: string): string {
  return JSON.stringify(text).replace(/[\ufffd\ue000-\uf8ff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16)}`);
}
