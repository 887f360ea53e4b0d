import { type JSONPath, visit } from 'jsonc-parser';
import { fail, ok, type Result } from '../base/result.ts';
import { excerpt } from './build-motif.ts';
import { PACK_LIMITS } from './limits.ts';
import type { PackProblem, Place } from './pack.ts';
import { Refusal } from './pack-entry.ts';

export const SYNTAX = { allowTrailingComma: true };
const MAX_DEPTH = 20;
// Room for a full pack with every answer, and a bound on the time that any file takes.
const MAX_VALUES = PACK_LIMITS.motifs * 160;

/** The line and the field of a path such as `motifs`, 3, `points`. */
export type Locate = (...path: JSONPath) => Place;

/** A pass that builds nothing: it stops at the first broken limit or syntax error, and notes where things stand. */
export function surveyJson(text: string): Result<Locate, PackProblem> {
  const lines = new Map<string, number>();
  let values = 0;
  let depth = 0;
  let motifNumber: number | undefined;

  const onValue = (line: number, getPath: () => JSONPath): void => {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) throw new Refusal({ code: 'tooComplex', line: line + 1 });
    if (depth > 2) return;
    const [key, index] = getPath();
    motifNumber = key === 'motifs' && typeof index === 'number' ? index + 1 : undefined;
    if (!motifNumber) return;
    if (motifNumber > PACK_LIMITS.motifs) throw new Refusal({ code: 'tooManyMotifs', limit: PACK_LIMITS.motifs });
    lines.set(`motifs/${index}`, line + 1);
  };
  const onBegin = (_offset: number, _length: number, line: number, _column: number, getPath: () => JSONPath): void => {
    onValue(line, getPath);
    depth++;
  };
  const onEnd = (): void => {
    if (--depth < 2) motifNumber = undefined;
  };
  const here = (line: number): Place => ({ line: line + 1, ...(motifNumber && { motifNumber }) });

  try {
    visit(
      text,
      {
        onObjectBegin: onBegin,
        onArrayBegin: onBegin,
        onObjectEnd: onEnd,
        onArrayEnd: onEnd,
        onLiteralValue: (_value, _offset, _length, line, _column, getPath) => onValue(line, getPath),
        onObjectProperty: (key, _offset, _length, line, _column, getPath) => {
          // Of a key that stands twice, a parser would drop the first value without a word.
          if (!/^(format|name|motifs|answers|points|strokes|domain|photo|author|en|fr|de)$/.test(key)) return;
          const path = [...getPath(), key].join('/');
          if (lines.has(path)) throw new Refusal({ code: 'duplicateField', field: key, ...here(line) });
          lines.set(path, line + 1);
        },
        onError: (_error, offset, length, line) => {
          throw new Refusal({ code: 'brokenJson', text: excerpt(text.slice(offset, offset + length)), ...here(line) });
        },
      },
      SYNTAX,
    );
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem);
    throw error;
  }
  return ok((...path) => {
    const field = path.at(-1);
    const line = lines.get(path.join('/')) ?? lines.get(path.slice(0, -1).join('/'));
    return { ...(line && { line }), ...(typeof field === 'string' && { field }) };
  });
}
