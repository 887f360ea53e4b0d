// Turns a photo or a scan of a drawing into the small picture that is stored.
import { fail, ok, type Result } from '../base/result.ts';
import { fileTypeOf } from './file-type.ts';
import { PHOTO_LIMITS } from './limits.ts';
import type { PhotoProblem } from './pack.ts';

/** The checks that need no decoder. Only these three types ever reach one. */
export function checkPhotoBytes(bytes: Buffer): Result<Buffer, PhotoProblem> {
  if (bytes.length > PHOTO_LIMITS.bytes) return fail({ code: 'photoTooLarge', limitMiB: PHOTO_LIMITS.bytes / 2 ** 20 });
  return ['JPEG', 'PNG', 'WebP'].includes(fileTypeOf(bytes) ?? '') ? ok(bytes) : fail({ code: 'notAPhoto' });
}
