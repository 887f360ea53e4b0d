// One HTTP request to Discord, through undici as in discord.js. Its REST class adds queues and retries, which the pacer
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
import { type Dispatcher, getGlobalDispatcher } from 'undici';
import type { ReplyHead, RestConfig } from './application.ts';
import { multipart } from './multipart.ts';

export type Request = Pick<InternalRequest, 'method' | 'fullRoute' | 'query' | 'auth' | 'body' | 'files'>;

/** A small body is quicker to send in one piece. Copying a large one would hold up the games. */
const LONGEST_COPIED = 256 * 1024;

export class Reply implements ReplyHead {
  readonly chunks: Buffer[] = [];

  /** `rawHeaders` are names and values by turns. */
  constructor(
    readonly status: number,
    private readonly rawHeaders: readonly Buffer[],
  ) {}

  /** By its name in lower case. */
  header(name: string): string | null {
    const index = this.rawHeaders.findIndex(
      (raw, at) => at % 2 === 0 && raw.length === name.length && raw.toString('latin1').toLowerCase() === name,
    );
    return index < 0 ? null : (this.rawHeaders[index + 1]?.toString('latin1') ?? null);
  }

  /** Undefined unless it is JSON. */
  parse(): unknown {
    const isJson = this.header('content-type')?.startsWith('application/json');
    return isJson ? JSON.parse(Buffer.concat(this.chunks).toString()) : undefined;
  }
}

export interface Exchange {
  /** Rejects with one of discord.js's errors unless Discord answers with success. */
  reply: Promise<Reply>;
  abort(reason: Error): void;
}

export class Transport {
  private readonly origin: string;
  private readonly basePath: string;

  constructor(private readonly config: RestConfig) {
    const base = new URL(`${config.options.api ?? DefaultRestOptions.api}/v${DefaultRestOptions.version}`);
    this.origin = base.origin;
    this.basePath = base.pathname;
  }

  send(request: Request): Exchange {
    const options = this.optionsFor(request);
    const watchers = this.config.watchers.map((watch) => watch(options.path));
    let reason: Error | undefined;
    let cancel: ((reason: Error) => void) | undefined;
    let fail: (reason: Error) => void;
    const answered = new Promise<Reply>((resolve, reject) => {
      let reply: Reply;
      fail = reject;
      getGlobalDispatcher().dispatch(options, {
        onConnect(abort) {
          cancel = abort;
          if (reason) abort(reason);
        },
        onHeaders(status, rawHeaders) {
          reply = new Reply(status, rawHeaders as Buffer[]);
          return true;
        },
        onData: (chunk) => reply.chunks.push(chunk) > 0,
        onComplete: () => resolve(reply),
        onError: reject,
      });
    });
    return {
      reply: answered.then((reply) => {
        for (const watcher of watchers) watcher(reply);
        if (reply.status >= 200 && reply.status < 300) return reply;
        throw errorFor(reply, request.method);
      }),
      abort(error) {
        reason = error;
        cancel?.(error);
        fail(error);
      },
    };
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
