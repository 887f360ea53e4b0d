// Reads a pack's JSON, with the comments and spare commas that people leave in it.
import { type JSONPath, parse, visit } from 'jsonc-parser';
import { z } from 'zod';
import type { Language } from '../base/language.ts';
import { fail, ok, type Result } from '../base/result.ts';
import { buildName, excerpt, type MotifParts } from './build-motif.ts';
import { PACK_LIMITS } from './limits.ts';
import { PACK_FORMAT, type Pack, type PackProblem, type Place } from './pack.ts';
import { buildEntries, type Entry, parseLanguage } from './pack-entry.ts';

const SYNTAX = { allowTrailingComma: true };
const MAX_DEPTH = 20;
// Room for a full pack with every answer, and a bound on the time that any file takes.
const MAX_VALUES = PACK_LIMITS.motifs * 160;

const words = z.union([z.string(), z.array(z.union([z.string(), z.number().transform(String)]))]);
const notation = words.transform((given) => (typeof given === 'string' ? given : given.join(', ')));
const motifShape = z.object({
  answers: z.union([words, z.record(z.string(), words.nullable())]).nullish(),
  points: notation.nullish(),
  strokes: notation.nullish(),
  domain: z.string().nullish(),
  photo: z.string().nullish(),
  author: z.string().nullish(),
});
const formatShape = z.object({ format: z.coerce.number().positive().nullish() });
const packShape = z.object({ name: z.string().nullish(), motifs: z.array(z.unknown()).nullish() });

type Locate = (...path: JSONPath) => Place;

/** `language` is for answers that name none. */
export function readJsonPack(text: string, language: Language): Result<Pack, PackProblem[]> {
  const surveyed = survey(text);
  if (!surveyed.ok) return fail([surveyed.problem]);
  const locate = surveyed.value;
  const json: unknown = parse(text, [], SYNTAX);
  const misfit = ({ issues }: z.ZodError): Result<never, PackProblem[]> => {
    const field = issues[0]?.path[0];
    return fail([field === undefined ? { code: 'notAPack' } : { code: 'wrongType', ...locate(String(field)) }]);
  };

  // The format comes first, since a newer one may have any shape.
  const version = formatShape.safeParse(json);
  if (!version.success) return misfit(version.error);
  const format = version.data.format ?? PACK_FORMAT;
  if (format > PACK_FORMAT) return fail([{ code: 'newerFormat', format, supported: PACK_FORMAT, ...locate('format') }]);

  const pack = packShape.safeParse(json);
  if (!pack.success) return misfit(pack.error);
  if (!pack.data.motifs) return fail([{ code: 'notAPack' }]);
  const name = buildName(pack.data.name ?? '');
  if (!name.ok) return fail([{ ...name.problem, ...locate('name') }]);
  const motifs = buildEntries(
    pack.data.motifs.map((motif, index) => toEntry(motif, language, (...path) => locate('motifs', index, ...path))),
  );
  return motifs.ok ? ok({ ...(name.value && { name: name.value }), motifs: motifs.value }) : motifs;
}

function toEntry(json: unknown, language: Language, placeOf: Locate): Entry {
  const motif = motifShape.safeParse(json);
  if (!motif.success) {
    const place = placeOf(...(motif.error.issues[0]?.path.slice(0, 1).map(String) ?? []));
    const { answers } = sortAnswers(motifShape.pick({ answers: true }).safeParse(json).data?.answers, language);
    return { parts: { answers, points: '' }, fault: { code: 'wrongType', ...place }, placeOf };
  }
  const { points, strokes, domain, photo, author } = motif.data;
  const { answers, unknown } = sortAnswers(motif.data.answers, language);
  return {
    parts: {
      answers,
      points: points ?? '',
      strokes: strokes ?? '',
      domain: domain ?? '',
      authorId: author ?? '',
      photo: photo?.trim() ? Buffer.from(photo.replace(/^\s*data:[\w/]*;base64,/, ''), 'base64') : undefined,
    },
    fault: unknown === undefined ? undefined : { code: 'unknownLanguage', text: unknown, ...placeOf('answers') },
    placeOf,
  };
}

function sortAnswers(
  given: z.infer<typeof motifShape>['answers'],
  fallback: Language,
): { answers: MotifParts['answers']; unknown?: string } {
  if (typeof given === 'string' || Array.isArray(given)) return { answers: { [fallback]: given } };
  const answers: MotifParts['answers'] = {};
  let unknown: string | undefined;
  for (const [key, list] of Object.entries(given ?? {})) {
    const language = parseLanguage(key);
    if (!language) unknown ??= excerpt(key);
    else if (list) answers[language] = answers[language] ? [answers[language], list].flat() : list;
  }
  return { answers, unknown };
}

class Refusal extends Error {
  readonly problem: PackProblem;

  constructor(problem: PackProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** A pass that builds nothing: it stops at the first broken limit or syntax error, and notes where things stand. */
function survey(text: string): Result<Locate, PackProblem> {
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
