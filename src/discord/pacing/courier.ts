// The requests that the pacer's steps make. They are never retried here: a lane plans afresh, with newer state.
import {
  type APIMessage,
  DiscordAPIError,
  type InternalRequest,
  parseResponse,
  REST,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { View } from '../../views/view.ts';
import type { Connection } from '../application.ts';
import { NO_PINGS, type Payloads } from '../payload.ts';
import type { Budget, Route } from './budget.ts';

/** An interaction's token, which reaches messages from outside the global rate limit. */
export interface Token {
  value: string;
  applicationId: string;
  expiresAt: number;
}

/** How a message is reached: through its channel, or through a token that knows it by its id or as `@original`. */
export type Address = { channelId: string; messageId: string } | { token: Token; messageId: string };
export type Destination = { channelId: string } | { token: Token };

const TIMEOUT_MS = 8000;
const SWEEP_MS = 20_000;

export function routeTo(to: Destination, verb: 'post' | 'edit' | 'delete' | 'react' | 'list'): Route {
  return 'token' in to
    ? { bucket: to.token.value, isGlobal: false }
    : { bucket: `${verb} ${to.channelId}`, isGlobal: true };
}

export const OPEN_DM: Route = { bucket: 'open DM', isGlobal: true };

/** Discord's code for a request that it refused. Undefined if it failed in some other way. */
export function refusalCode(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? Number(error.code) : undefined;
}

export class Courier {
  private readonly rest: REST;

  constructor(
    connection: Connection,
    private readonly budget: Budget,
    private readonly payloads: Payloads,
  ) {
    this.rest = new REST({
      ...connection.options,
      retries: 0,
      timeout: TIMEOUT_MS,
      rejectOnRateLimit: () => true,
      // The budget keeps the global limit. discord.js would count the tokens' requests against it too.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // discord.js keeps a handler for each token.
      handlerSweepInterval: SWEEP_MS,
    }).setToken(connection.botToken);
  }

  /** Through a channel, a repeat with the same nonce returns the first message. Follow-ups have no such thing. */
  async post(to: Destination, view: View, nonce: string): Promise<APIMessage> {
    const { body, files } = await this.payloads.of(view);
    const request =
      'token' in to
        ? { fullRoute: Routes.webhook(to.token.applicationId, to.token.value), auth: false, body }
        : { fullRoute: Routes.channelMessages(to.channelId), body: { ...body, nonce, enforce_nonce: true } };
    return this.send(routeTo(to, 'post'), { ...request, method: RequestMethod.Post, files });
  }

  async say(channelId: string, content: string, nonce: string): Promise<void> {
    await this.send(routeTo({ channelId }, 'post'), {
      method: RequestMethod.Post,
      fullRoute: Routes.channelMessages(channelId),
      body: { content, allowed_mentions: NO_PINGS, nonce, enforce_nonce: true },
    });
  }

  async edit(address: Address, view: View, keepPicture: boolean): Promise<void> {
    const payload = await this.payloads.of(view, keepPicture);
    await this.send(routeTo(address, 'edit'), { ...locate(address), ...payload, method: RequestMethod.Patch });
  }

  async remove(address: Address): Promise<void> {
    await this.send(routeTo(address, 'delete'), { ...locate(address), method: RequestMethod.Delete });
  }

  async react(channelId: string, messageId: string, emoji: string): Promise<void> {
    const fullRoute = Routes.channelMessageOwnReaction(channelId, messageId, emoji);
    await this.send(routeTo({ channelId }, 'react'), { method: RequestMethod.Put, fullRoute });
  }

  /** Oldest first. */
  async list(channelId: string, afterId: string | null): Promise<APIMessage[]> {
    const query = new URLSearchParams(afterId ? { after: afterId, limit: '100' } : { limit: '20' });
    const request = { method: RequestMethod.Get, fullRoute: Routes.channelMessages(channelId), query };
    const messages = await this.send<APIMessage[]>(routeTo({ channelId }, 'list'), request);
    return messages.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  async openDm(userId: string): Promise<string> {
    const request = { method: RequestMethod.Post, fullRoute: Routes.userChannels(), body: { recipient_id: userId } };
    return (await this.send<{ id: string }>(OPEN_DM, request)).id;
  }

  stop(): void {
    this.rest.clearHandlerSweeper();
    this.rest.clearHashSweeper();
  }

  private async send<Reply>(route: Route, request: InternalRequest): Promise<Reply> {
    const response = await this.rest.queueRequest(request);
    this.budget.learn(route, response.headers);
    return (await parseResponse(response)) as Reply;
  }
}

function locate(address: Address): Pick<InternalRequest, 'fullRoute' | 'auth'> {
  if (!('token' in address)) return { fullRoute: Routes.channelMessage(address.channelId, address.messageId) };
  const { applicationId, value } = address.token;
  return { fullRoute: Routes.webhookMessage(applicationId, value, address.messageId), auth: false };
}
