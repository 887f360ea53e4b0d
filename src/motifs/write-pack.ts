// Writes a pack as JSON that is pleasant to edit: a line for each field.
import { LANGUAGES } from '../base/language.ts';
import { makeCells } from '../drawing/cell.ts';
import { makeStrokes } from '../drawing/notation.ts';
import { PACK_LIMITS } from './limits.ts';
import { PACK_FORMAT, type Pack, type PackMotif } from './pack.ts';

export function writePack({ name, motifs }: Pack): Buffer {
  return wrap(name, motifs.map(writeMotif));
}

/** As few files as hold the pack within `maxBytes` each. Each is a whole pack of the same name. */
export function writePackFiles({ name, motifs }: Pack, maxBytes: number = PACK_LIMITS.bytes): Buffer[] {
  const room = maxBytes - wrap(name, []).length;
  const files: string[][] = [[]];
  let used = 0;
  for (const text of motifs.map(writeMotif)) {
    const bytes = Buffer.byteLength(`${text},\n`);
    if (used > 0 && used + bytes > room) {
      files.push([]);
      used = 0;
    }
    files.at(-1)?.push(text);
    used += bytes;
  }
  return files.map((texts) => wrap(name, texts));
}

function wrap(name: string | undefined, motifs: readonly string[]): Buffer {
  const nameLine = name ? `  "name": ${quote(name)},\n` : '';
  return Buffer.from(`{\n  "format": ${PACK_FORMAT},\n${nameLine}  "motifs": [\n${motifs.join(',\n')}\n  ]\n}\n`);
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
  return `    {\n      ${[`"answers": { ${answers.join(', ')} }`, ...fields].join(',\n      ')}\n    }`;
}

// Unescaped, these letters are what the reader knows a damaged file by.
function quote(text: string): string {
  return JSON.stringify(text).replace(/[\ufffd\ue000-\uf8ff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16)}`);
}
