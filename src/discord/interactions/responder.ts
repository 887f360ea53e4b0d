// Gets an interaction's answers through to a Discord that fails, and doubles none of them.

import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  RateLimitError,
  type RawFile,
  RequestMethod,
  type RESTPostAPIInteractionCallbackWithResponseResult as Responded,
  Routes,
} from 'discord.js';
import { type Clock, sleep } from '../../base/clock.ts';
import { type Failure, failureOf, isUploadLimit, refusalCode } from '../rest/failure.ts';
import { NO_PINGS, type Payload } from '../rest/payload.ts';
import { locate, type RestClient, routeTo, type Token } from '../rest/rest-client.ts';
import type { Request } from '../rest/transport.ts';

/** An answer that didn't reach the player. Unlike its cause, it holds neither the token nor the answer. */
export class UndeliveredError extends Error {
  /** Whether Discord found fault with the answer itself. */
  readonly isOurFault: boolean;
  readonly isUploadLimit: boolean;

  constructor(cause: unknown) {
    const isLimit = cause instanceof RateLimitError;
    const reason = isLimit ? `a 429 that lasts ${Math.round(cause.retryAfter / 1000)} s` : (cause as Error).message;
    super(`An answer did not reach Discord: ${reason}`);
    this.isOurFault = failureOf(cause) === 'refused';
    this.isUploadLimit = isUploadLimit(cause);
  }
}

const ATTEMPTS = 4;
const RETRY_MS = 100;
/** A channel's limit on follow-ups lasts a minute. Nobody waits longer than that for an answer. */
const LONGEST_WAIT_MS = 65_000;
/** A first response that hangs is given up while there is time left for another. */
const FIRST_TRY_MS = 1500;

export class Responder {
  constructor(
    private readonly restClient: RestClient,
    private readonly clock: Clock,
    private readonly interactionId: string,
    private readonly token: Token,
  ) {}

  /** The first response. */
  async respond(type: InteractionResponseType, content: { body?: object; files?: RawFile[] }): Promise<void> {
    await this.sendCallback(type, content);
  }

  /** Makes a message the first response, and returns its id. */
  async respondWithMessage(message: Payload): Promise<string> {
    const query = new URLSearchParams({ with_response: 'true' });
    const responded = await this.sendCallback(InteractionResponseType.ChannelMessageWithSource, message, query);
    return responded?.resource?.message?.id ?? this.onOriginal({ method: RequestMethod.Get });
  }

  /** Returns the message's id. */
  editOriginal(message: Payload): Promise<string> {
    return this.onOriginal({ ...message, method: RequestMethod.Patch });
  }

  /** Edits the control's message without changing it, so that it can't undo another edit. */
  async touchOriginal(isFirstResponse: boolean): Promise<void> {
    const body = { allowed_mentions: NO_PINGS };
    if (isFirstResponse) await this.respond(InteractionResponseType.UpdateMessage, { body });
    else await this.onOriginal({ method: RequestMethod.Patch, body });
  }

  async followUp(message: Payload): Promise<void> {
    const fullRoute = Routes.webhook(this.token.applicationId, this.token.value);
    const request = { ...message, method: RequestMethod.Post, fullRoute, auth: false };
    // It has no nonce, so one that may have arrived isn't sent again.
    await this.retry(() => this.restClient.send(routeTo({ token: this.token }, 'post'), request), ['rateLimited']);
  }

  /** Undefined if an earlier attempt turns out to have got through. */
  private sendCallback(
    type: InteractionResponseType,
    { body: data, files }: { body?: object; files?: RawFile[] },
    query?: URLSearchParams,
  ): Promise<Responded | undefined> {
    const fullRoute = Routes.interactionCallback(this.interactionId, this.token.value);
    const request = { method: RequestMethod.Post, fullRoute, body: { type, data }, files, query };
    return this.retry((attempt) =>
      this.send<Responded>(request, attempt === 1 ? FIRST_TRY_MS : undefined).catch((error: unknown) => {
        if (refusalCode(error) !== Code.InteractionHasAlreadyBeenAcknowledged) throw error;
        return undefined;
      }),
    );
  }

  private async onOriginal(request: Omit<Request, 'fullRoute'>): Promise<string> {
    const original = locate({ token: this.token, messageId: '@original' });
    return (await this.retry(() => this.send<APIMessage>({ ...request, ...original }))).id;
  }

  private send<Parsed>(request: Request, timeoutMs?: number): Promise<Parsed> {
    return this.restClient.send(routeTo({ token: this.token }, 'edit'), { auth: false, ...request }, timeoutMs);
  }

  private async retry<Parsed>(
    send: (attempt: number) => Promise<Parsed>,
    after: Failure[] = ['rateLimited', 'unanswered'],
  ): Promise<Parsed> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await send(attempt);
      } catch (error) {
        const waitMs = error instanceof RateLimitError ? error.retryAfter : RETRY_MS * attempt;
        if (attempt === ATTEMPTS || waitMs > LONGEST_WAIT_MS || !after.includes(failureOf(error)))
          throw new UndeliveredError(error);
        await sleep(this.clock, waitMs);
      }
    }
  }
}
