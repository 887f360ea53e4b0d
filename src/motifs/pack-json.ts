// Reads a pack's JSON, with the comments and spare commas that people leave in it.
import { parse } from 'jsonc-parser';
import { z } from 'zod';
import type { Language } from '../base/language.ts';
import { fail, ok, type Result } from '../base/result.ts';
import { buildName, excerpt, type MotifParts } from './build-motif.ts';
import { PACK_FORMAT, type Pack, type PackProblem } from './pack.ts';
import { buildEntries, type Entry, parseLanguage } from './pack-entry.ts';
import { type Locate, SYNTAX, surveyJson } from './survey-json.ts';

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

/** `language` is for answers that name none. */
export function readJsonPack(text: string, language: Language): Result<Pack, PackProblem[]> {
  const surveyed = surveyJson(text);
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
