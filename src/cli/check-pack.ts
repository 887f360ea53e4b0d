// `eight-crowns check-pack FILE`: reads a pack just as an import does, and says what is wrong with it.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fail, type Result } from '../base/result.ts';
import { LANGUAGES } from '../languages/index.ts';
import { describeProblem, describeQualityFault } from '../motifs/describe-problem.ts';
import { PACK_LIMITS } from '../motifs/limits.ts';
import { isWord } from '../motifs/motif.ts';
import { nameOf, type Pack } from '../motifs/pack.ts';
import { qualityFaults, sharedAnswers } from '../motifs/quality.ts';
import { preparePhotos, readInspectedPack } from '../motifs/read-pack.ts';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name a file in it.',
  EACCES: 'You have no permission to read this file.',
};

/** Returns the exit code: 0 if the pack can be imported, with warnings or without. */
export async function checkPack(file: string): Promise<number> {
  const pack = await loadPack(file);
  if (!pack.ok) {
    for (const message of pack.problem) console.error(`${file}: ${message}`);
    return 1;
  }
  const warnings = warningsFor(pack.value);
  for (const warning of warnings) console.log(`${file}: warning: ${warning}`);
  console.log(`${file}: OK. ${summaryOf(pack.value)}, ${counted(warnings.length, 'warning')}.`);
  return 0;
}

/** The pack in a file, with its photos prepared, or what is wrong in English. */
export async function loadPack(file: string): Promise<Result<Pack, string[]>> {
  let bytes: Buffer;
  try {
    // One byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(file, { end: PACK_LIMITS.bytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail([UNREADABLE[code] ?? message]);
  }
  const inspected = await readInspectedPack(bytes, { fileName: file });
  const pack = inspected.ok ? await preparePhotos(inspected.value) : inspected;
  if (pack.ok) return pack;
  const messages = pack.problem.map(describeProblem);
  return fail(
    messages.length < PACK_LIMITS.problems ? messages : [...messages, 'There may be more. Mend these first.'],
  );
}

function warningsFor({ motifs }: Pack): string[] {
  const poor = motifs.flatMap((motif, index) =>
    qualityFaults(motif).map((fault) =>
      describeQualityFault({ ...fault, motifNumber: index + 1, motifName: nameOf(motif) }),
    ),
  );
  const numbers = new Map(motifs.map((motif, index) => [motif, index + 1]));
  const list = new Intl.ListFormat('en-GB');
  const shared = sharedAnswers(motifs).map(({ answer, language, motifs: owners }) => {
    const names = owners.map((motif) => `${numbers.get(motif)} "${nameOf(motif)}"`);
    return `motifs ${list.format(names)} share the answer "${answer}" (${language}).`;
  });
  return [...poor, ...shared];
}

function summaryOf({ motifs }: Pack): string {
  const languages = LANGUAGES.filter((language) => motifs.some(({ answers }) => answers[language]));
  const photos = motifs.filter(({ photo }) => photo).length;
  const words = motifs.filter(isWord).length;
  const named = `(${languages.join(', ')})`;
  if (words === motifs.length) return `${counted(words, 'word')} ${named} for the artist mode and the invent style`;
  const pictures = `${counted(motifs.length - words, 'motif')}${words > 0 ? ` and ${counted(words, 'word')}` : ''}`;
  return `${pictures} ${named}, ${counted(photos, 'photo')}`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
