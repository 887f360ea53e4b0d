import type { Bot } from './bot.ts';

/** Returns the function that stops it. */
export function startDailyPosts(_bot: Bot): () => Promise<void> {
  return async () => {};
}
