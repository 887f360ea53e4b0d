import { z } from 'zod';

export const snowflake = z.union([z.string().regex(/^\d{1,20}$/), z.int().nonnegative().transform(String)]);

/** Discord trims a text before it checks that something is left. */
export function text(max: number): z.ZodString {
  return z.string().trim().min(1).max(max);
}

/** Discord takes null for "not given", and leaves such fields out of its replies. */
export function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export function allDifferent(values: readonly unknown[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no v flag, though Node 20 has.
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

/** Symbols such as ↶ or ○ look like emoji, and Discord refuses them. */
export function isEmoji(name: string): boolean {
  return EMOJI.test(name) || EMOJI.test(`${name}\uFE0F`) || EMOJI.test(name.replace(/\uFE0F$/, ''));
}
