// Finds the text in a file's bytes, in the encodings that editors and spreadsheets save.
import { isUtf8 } from 'node:buffer';
import { fail, ok, type Result } from '../base/result.ts';
import { fileTypeOf } from './file-type.ts';
import type { PackProblem } from './pack.ts';

/** Every kind of line ending becomes `\n`. */
export function decodeText(bytes: Buffer): Result<string, PackProblem> {
  const type = fileTypeOf(bytes);
  if (type) return fail({ code: 'otherFileType', type });
  const encoding = encodingOf(bytes);
  // Without `stream`, some versions of Node take Windows-1252 for Latin-1 and lose œ, € and curly quotes.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true }).replace(/^\ufeff+/, '');
  if (text.includes('\0')) return fail({ code: 'notAPack' });
  if (text.includes('\ufffd')) return fail({ code: 'brokenText', line: lineAt(text, text.indexOf('\ufffd')) });
  if (encoding === 'windows-1252') {
    // Read as Windows-1252, the UTF-8 part of a mixed file would turn é into Ã© without a word.
    const mixed = bytes.toString('latin1').search(/[\xc3\xc5][\x80-\xbf]/);
    if (mixed >= 0) return fail({ code: 'brokenText', line: lineAt(text, mixed) });
  }
  return ok(text.includes('\r') ? text.split(/\r{0,2}\n|\r/).join('\n') : text);
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 3);
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (start === 'efbbbf') return 'utf-8';
  // UTF-16 without a mark: every other byte of Latin text is zero.
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero >= 0) return zero % 2 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
