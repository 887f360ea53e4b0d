// The bot's requests. They are never retried here: their source plans afresh, with newer state.
import { type APIMessage, RateLimitError, RequestMethod, Routes } from 'discord.js';
import { rateLimited } from '../../base/signals.ts';
import type { Requester } from '../../base/workers.ts';
import type { View } from '../../views/view.ts';
import type { Reply } from './exchange.ts';
import { failureOf } from './failure.ts';
import { inPrivate, NO_PINGS, type Payloads } from './payload.ts';
import type { RateLimits, Route } from './rate-limits.ts';
import type { Request, Transport } from './transport.ts';

/** An interaction's token, which reaches messages from outside the global rate limit. */
export interface Token {
  value: string;
  applicationId: string;
  channelId: string;
  expiresAt: number;
}

/** How a message is reached: through its channel, or through a token that knows it by its id or as `@original`. */
export type Address = { channelId: string; messageId: string } | { token: Token; messageId: string };
export type Destination = { channelId: string } | { token: Token };

const TIMEOUT_MS = 8000;
/** A slow home connection's upload, in bytes a millisecond: 1 Mbit/s. */
const SLOW_UPLOAD = 125;
/** For a rate limit that doesn't say how long it lasts. */
const DEFAULT_RETRY_AFTER_MS = 1000;
/** The most messages that Discord lists at once. */
export const PAGE = 100;

export function routeTo(to: Destination, verb: 'post' | 'edit' | 'delete' | 'react' | 'list'): Route {
  if (!('token' in to)) return { bucket: `${verb} ${to.channelId}`, isGlobal: true };
  // All the follow-ups in a channel share a limit, whatever their tokens.
  const hiddenBucket = verb === 'post' ? `follow up ${to.token.channelId}` : undefined;
  return { bucket: to.token.value, isGlobal: false, hiddenBucket };
}

export const OPEN_DM: Route = { bucket: 'open DM', isGlobal: true };

export class RestClient {
  constructor(
    private readonly transport: Transport,
    private readonly rateLimits: RateLimits,
    private readonly payloads: Payloads,
    private readonly serverOf: (channelId: string) => string | undefined,
  ) {}

  /** Through a channel, a repeat with the same nonce returns the first message. Follow-ups have no such thing. */
  async post(to: Destination, view: View, nonce: string, pingedId?: string): Promise<APIMessage> {
    const { body, files } = await this.payloads.of(view, this.requesterAt(to));
    if (pingedId) body.allowed_mentions = { users: [pingedId] };
    const request =
      'token' in to
        ? { fullRoute: Routes.webhook(to.token.applicationId, to.token.value), auth: false, body }
        : { fullRoute: Routes.channelMessages(to.channelId), body: { ...body, nonce, enforce_nonce: true } };
    return this.send(routeTo(to, 'post'), { method: RequestMethod.Post, files, ...request });
  }

  /** A follow-up that only the token's player sees. */
  async postPrivately(token: Token, view: View): Promise<APIMessage> {
    const payload = inPrivate(await this.payloads.of(view, this.requesterAt({ token })));
    const request = { fullRoute: Routes.webhook(token.applicationId, token.value), auth: false, ...payload };
    return this.send(routeTo({ token }, 'post'), { ...request, method: RequestMethod.Post });
  }

  followUpWaitMs(token: Token): number {
    return this.rateLimits.waitMs(routeTo({ token }, 'post'));
  }

  async say(channelId: string, content: string, nonce: string): Promise<void> {
    await this.exchange(routeTo({ channelId }, 'post'), {
      method: RequestMethod.Post,
      fullRoute: Routes.channelMessages(channelId),
      body: { content, allowed_mentions: NO_PINGS, nonce, enforce_nonce: true },
    });
  }

  async edit(address: Address, view: View, keepPicture: boolean): Promise<void> {
    const payload = await this.payloads.of(view, this.requesterAt(address), keepPicture);
    await this.exchange(routeTo(address, 'edit'), { method: RequestMethod.Patch, ...locate(address), ...payload });
  }

  async remove(address: Address): Promise<void> {
    await this.exchange(routeTo(address, 'delete'), { method: RequestMethod.Delete, ...locate(address) });
  }

  async react(channelId: string, messageId: string, emoji: string): Promise<void> {
    const fullRoute = Routes.channelMessageOwnReaction(channelId, messageId, emoji);
    await this.exchange(routeTo({ channelId }, 'react'), { method: RequestMethod.Put, fullRoute });
  }

  /** The page that follows a message, or else the newest one. Oldest first. */
  async list(channelId: string, afterId: string | null): Promise<APIMessage[]> {
    const query = new URLSearchParams({ limit: String(PAGE), ...(afterId && { after: afterId }) });
    const request = { method: RequestMethod.Get, fullRoute: Routes.channelMessages(channelId), query };
    const messages = await this.send<APIMessage[]>(routeTo({ channelId }, 'list'), request);
    return messages.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  async openDm(userId: string): Promise<string> {
    const request = { method: RequestMethod.Post, fullRoute: Routes.userChannels(), body: { recipient_id: userId } };
    return (await this.send<{ id: string }>(OPEN_DM, request)).id;
  }

  /** Gives up on the requests that are still unanswered, and sends no more. */
  stop(): void {
    this.transport.stop();
  }

  /** One attempt at any request. Its answer updates the rate limits. */
  async send<Parsed>(route: Route, request: Request, timeoutMs?: number): Promise<Parsed> {
    return (await this.exchange(route, request, timeoutMs)).parse() as Parsed;
  }

  private async exchange(route: Route, request: Request, timeoutMs: number = timeFor(request)): Promise<Reply> {
    try {
      const reply = await this.transport.send(request, timeoutMs);
      this.rateLimits.learn(route, reply);
      return reply;
    } catch (error) {
      if (error instanceof RateLimitError) {
        rateLimited.publish({});
        this.rateLimits.exhausted(route, error.retryAfter || DEFAULT_RETRY_AFTER_MS, error.global);
      } else if (failureOf(error) === 'rateLimited') this.rateLimits.exhausted(route, DEFAULT_RETRY_AFTER_MS, false);
      throw error;
    }
  }

  private requesterAt(to: Destination): Requester {
    const { channelId } = 'token' in to ? to.token : to;
    return { server: this.serverOf(channelId) ?? channelId, isLive: true };
  }
}

function timeFor({ files = [] }: Request): number {
  const bytes = files.reduce((sum, { data }) => sum + (data instanceof Uint8Array ? data.length : 0), 0);
  // In whole seconds, since Node keeps a list of timers for each span.
  return TIMEOUT_MS + 1000 * Math.round(bytes / SLOW_UPLOAD / 1000);
}

export function locate(address: Address): Pick<Request, 'fullRoute' | 'auth'> {
  if (!('token' in address)) return { fullRoute: Routes.channelMessage(address.channelId, address.messageId) };
  const { applicationId, value } = address.token;
  return { fullRoute: Routes.webhookMessage(applicationId, value, address.messageId), auth: false };
}
