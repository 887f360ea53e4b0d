// What the bot reports of itself as it runs. Publishing costs nothing until the metrics subscribe.
import { type Channel, channel } from 'node:diagnostics_channel';

/** `{ milliseconds }` from a stroke's commit to Discord's accepting the board that shows it. */
export const strokeShown: Channel = channel('eight-crowns:stroke-shown');

/** Discord answered 429. */
export const rateLimited: Channel = channel('eight-crowns:rate-limited');
