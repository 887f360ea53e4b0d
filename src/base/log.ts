import type { Logger } from 'pino';

/** Never give it a motif, a guess or the token. */
export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error'>;
