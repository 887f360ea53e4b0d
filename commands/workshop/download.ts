// Fetches what a player has attached. This is the only place where the bot follows an address that it was given.
import { type Attachment, DefaultUserAgent } from 'discord.js';
import { request } from 'undici';
import { fail, ok, type Result } from '../../src/base/result.ts';
import type { CommandContext } from '../../src/discord/interactions/context.ts';
import { whenServed } from '../../src/discord/interactions/costly.ts';
import { PACK_LIMITS } from '../../src/motifs/limits.ts';
import { checkPhotoSize } from '../../src/motifs/photo.ts';
import type { WorkshopRefusal } from '../../src/motifs/workshop-refusal.ts';

const TIMEOUT_MS = 30_000;

/** Stops one byte past the limit of a file, which is enough for its reader to refuse it. */
export async function download(
  { url }: Pick<Attachment, 'url'>,
  origins: readonly string[],
  timeoutMs: number = TIMEOUT_MS,
): Promise<Result<Buffer, WorkshopRefusal>> {
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) return fail({ code: 'foreignFile' });
  // Memory is taken only as it is written to, and joining the chunks at the end would hold up the games.
  const bytes = Buffer.allocUnsafe(PACK_LIMITS.bytes + 1);
  let size = 0;
  try {
    // It follows no redirect.
    const signal = AbortSignal.timeout(timeoutMs);
    const { statusCode, body } = await request(url, { headers: { 'user-agent': DefaultUserAgent }, signal });
    if (statusCode !== 200) {
      await body.dump();
      return fail({ code: 'downloadFailed' });
    }
    for await (const chunk of body as AsyncIterable<Buffer>) {
      size += chunk.copy(bytes, size);
      if (size > PACK_LIMITS.bytes) break;
    }
  } catch {
    return fail({ code: 'downloadFailed' });
  }
  return ok(bytes.subarray(0, size));
}

/** Hands the bytes of the `photo` option to `use`. A request with a photo waits for its server's turn. */
export async function withAttachedPhoto(
  context: CommandContext,
  motifName: string | undefined,
  // biome-ignore lint/suspicious/noConfusingVoidType: it may end by returning its own reply.
  use: (photo?: Buffer) => Promise<WorkshopRefusal | void>,
): ReturnType<typeof use> {
  const photo = context.interaction.options.getAttachment('photo');
  if (!photo) return use();
  const size = checkPhotoSize(photo.size);
  if (!size.ok) return { code: 'badMotif', problems: [{ ...size.problem, motifName, field: 'photo' }] };
  await context.think();
  return whenServed(context, `photo ${photo.id}`, async () => {
    const bytes = await download(photo, context.bot.attachmentOrigins);
    return bytes.ok ? use(bytes.value) : bytes.problem;
  });
}
