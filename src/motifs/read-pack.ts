import type { Language } from '../base/language.ts';
import type { Result } from '../base/result.ts';
import type { Pack, PackProblem } from './pack.ts';
import { readJsonPack } from './pack-json.ts';

export function readPack(
  bytes: Buffer,
  { language = 'en' }: { fileName?: string; language?: Language } = {},
): Result<Pack, PackProblem[]> {
  return readJsonPack(bytes.toString(), language);
}
