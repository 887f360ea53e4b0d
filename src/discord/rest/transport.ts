// Sends requests to Discord, through undici as in discord.js. Its REST class adds queues and retries, which the pacer
// has its own of, and takes twice the CPU.

import { STATUS_CODES } from 'node:http';
import { Readable } from 'node:stream';
import {
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  HTTPError,
  type InternalRequest,
  RateLimitError,
} from 'discord.js';
import type { Dispatcher } from 'undici';
import type { Clock } from '../../base/clock.ts';
import type { RestConfig } from './application.ts';
import { Exchange, type Reply } from './exchange.ts';
import { multipart } from './multipart.ts';

export type Request = Pick<InternalRequest, 'method' | 'fullRoute' | 'query' | 'auth' | 'body' | 'files'>;

/** A small body is quicker to send in one piece. Copying a large one would hold up the games. */
const LONGEST_COPIED = 256 * 1024;
const STOPPING = 'The bot is stopping.';

export class Transport {
  private readonly origin: string;
  private readonly basePath: string;
  private readonly inFlight = new Set<Exchange>();
  private isStopped = false;

  constructor(
    private readonly config: RestConfig,
    private readonly clock: Clock,
  ) {
    const base = new URL(`${config.options.api ?? DefaultRestOptions.api}/v${DefaultRestOptions.version}`);
    this.origin = base.origin;
    this.basePath = base.pathname;
  }

  /** Rejects with one of discord.js's errors unless Discord answers with success. */
  async send(request: Request, timeoutMs: number): Promise<Reply> {
    if (this.isStopped) throw new Error(STOPPING);
    const options = this.optionsFor(request);
    const watchers = this.config.watchers.map((watch) => watch(options.path));
    const exchange = new Exchange();
    const cancelTimeout = this.clock.after(timeoutMs, () => exchange.abort(new Error('It was not answered in time.')));
    this.inFlight.add(exchange);
    try {
      const reply = await exchange.start(options);
      for (const watcher of watchers) watcher(reply);
      if (reply.status >= 200 && reply.status < 300) return reply;
      throw errorFor(reply, request.method);
    } finally {
      cancelTimeout();
      this.inFlight.delete(exchange);
    }
  }

  /** Gives up on the requests that are still unanswered, and sends no more. */
  stop(): void {
    this.isStopped = true;
    for (const exchange of this.inFlight) exchange.abort(new Error(STOPPING));
  }

  private optionsFor({ method, fullRoute, query, auth, body, files = [] }: Request): Dispatcher.DispatchOptions {
    const headers = ['User-Agent', `${DefaultUserAgent} ${DefaultRestOptions.userAgentAppendix}`];
    if (auth !== false) headers.push('Authorization', `Bot ${this.config.botToken}`);
    const target = { origin: this.origin, path: `${this.basePath}${fullRoute}${query ? `?${query}` : ''}`, method };
    if (files.length === 0) {
      if (body !== undefined) headers.push('Content-Type', 'application/json');
      return { headers, body: JSON.stringify(body), ...target };
    }
    const { contentType, parts } = multipart(body, files);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    headers.push('Content-Type', contentType, 'Content-Length', String(length));
    return { headers, body: length > LONGEST_COPIED ? Readable.from(parts) : Buffer.concat(parts), ...target };
  }
}

/** It holds neither the address nor the body, which can have a token or a secret sheet. */
function errorFor(reply: Reply, method: string): Error {
  const { status } = reply;
  if (status === 429) {
    const seconds = Number(reply.header('retry-after'));
    const retryAfter = seconds > 0 ? seconds * 1000 + Number(DefaultRestOptions.offset) : 0;
    const unknown = { url: '', route: '', hash: '', majorParameter: '', limit: 0, sublimitTimeout: 0 };
    const global = reply.header('x-ratelimit-global') !== null;
    return new RateLimitError({ ...unknown, method, global, retryAfter, timeToReset: retryAfter, scope: 'user' });
  }
  if (status < 400 || status >= 500) return new HTTPError(status, STATUS_CODES[status] ?? '', method, '', {});
  const refusal = { code: 0, message: `${status}: ${STATUS_CODES[status]}`, ...(reply.parse() as object) };
  return new DiscordAPIError(refusal, refusal.code, status, method, '', {});
}
