import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  InteractionResponseType as Response,
} from 'discord.js';
import pLimit from 'p-limit';
import type { Requester } from '../../base/workers.ts';
import type { Actor } from '../../game/action.ts';
import { type Language, spokenIn } from '../../languages/index.ts';
import type { Form } from '../../views/controls.ts';
import {
  type AnyRefusal,
  type Obstacle,
  obstacleText,
  type Permission,
  refusalText,
  warning,
} from '../../views/refusal.ts';
import type { View } from '../../views/view.ts';
import { type Say, sayIn } from '../../views/words.ts';
import type { Bot } from '../bot.ts';
import { lacking } from '../permissions.ts';
import { inPrivate, type Payload } from '../rest/payload.ts';
import type { Token } from '../rest/rest-client.ts';
import type { InteractionToken } from '../sync/presenter.ts';
import { Responder, UndeliveredError } from './responder.ts';

export type ControlInteraction = MessageComponentInteraction | ModalSubmitInteraction;
export type CommandContext = InteractionContext<ChatInputCommandInteraction>;
export type ControlContext = InteractionContext<ControlInteraction>;

/** A JSON file. */
export interface Upload {
  name: string;
  attachment: Buffer;
}

/** A token lasts 15 minutes. */
const TOKEN_MS = 14 * 60_000;

/** One interaction, and the ways to answer it. They work in any order, whether or not the answer had to be deferred. */
export class InteractionContext<
  Interaction extends ChatInputCommandInteraction | ControlInteraction =
    | ChatInputCommandInteraction
    | ControlInteraction,
> {
  /** `deferredReply`: a private reply is promised. `deferredUpdate`: the control's own message stands as the response. */
  private state: 'unanswered' | 'deferredReply' | 'deferredUpdate' | 'answered' = 'unanswered';
  /** The deferral that a slow handler gets can come at any moment, so the calls run one at a time. */
  private readonly inOrder = pLimit(1);
  private hasMetUploadLimit = false;
  wasRefused = false;
  private readonly token: Token;
  private readonly responder: Responder;

  /** `channelLanguage` is the table's if there is one, and otherwise the server's. */
  constructor(
    readonly interaction: Interaction,
    readonly bot: Bot,
    public channelLanguage: Language,
  ) {
    this.token = {
      value: interaction.token,
      applicationId: interaction.applicationId,
      channelId: this.channelId,
      expiresAt: bot.clock.now() + TOKEN_MS,
    };
    this.responder = new Responder(bot.restClient, bot.clock, interaction.id, this.token);
  }

  /** That of private replies: the player's own, if the bot speaks it. */
  get language(): Language {
    return spokenIn(this.interaction.locale) ?? this.channelLanguage;
  }

  get say(): Say {
    return sayIn(this.language);
  }

  get channelId(): string {
    return this.interaction.channelId ?? '';
  }

  get requester(): Requester {
    return { server: this.interaction.guildId ?? this.channelId, isLive: false };
  }

  get actor(): Actor {
    const { user, member, memberPermissions } = this.interaction;
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    return {
      id: user.id,
      name: nickname ?? user.displayName,
      isModerator: memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
    };
  }

  /** The permissions that the bot lacks here. */
  get lacks(): Permission[] {
    const { guildId, appPermissions, channel } = this.interaction;
    // Only a thread can be missing from the cache.
    return guildId ? lacking(appPermissions, channel?.isThread() ?? true) : [];
  }

  /** What keeps the bot from showing a game here, or in the channel of one that is under way. */
  obstacleIn(channelId: string): Obstacle | undefined {
    const { obstacles, presenter, tables } = this.bot;
    const place = { guildId: this.interaction.guildId, channelId };
    const game = tables.inChannel(channelId);
    const here = channelId === this.channelId ? obstacles.at(place, this.lacks) : game && obstacles.at(game);
    return here ?? (game && presenter.refusalOf(game.id));
  }

  /** What the presenter needs to use this interaction's token. Only for after it is answered. */
  answeredToken(message?: InteractionToken['message']): InteractionToken {
    return { token: this.token, playerId: this.interaction.user.id, message };
  }

  /** Answers in private. A picture is rendered only once Discord has its first response. */
  async reply(answer: View | string, files: Upload[] = []): Promise<void> {
    const view = typeof answer === 'string' ? { content: answer } : answer;
    if (view.picture || files.length > 0) await this.think();
    const message = await this.message(view, files);
    await this.deliver(async () => {
      if (this.state === 'deferredReply') await this.responder.editOriginal(message);
      else if (this.state === 'unanswered')
        await this.responder.respond(Response.ChannelMessageWithSource, inPrivate(message));
      else await this.responder.followUp(inPrivate(message));
      if (this.state !== 'deferredUpdate') this.state = 'answered';
    });
  }

  /**
   * Answers with a message that the token knows as `@original`, and returns its id.
   * Undefined if a deferral has come first and rules that out.
   */
  async replyWithOriginal(view: View, audience: 'public' | 'private'): Promise<string | undefined> {
    const message = await this.message(view);
    return this.deliver(async () => {
      const isPromised = this.state === 'deferredReply' && audience === 'private';
      if (this.state !== 'unanswered' && !isPromised) return undefined;
      const id = isPromised
        ? await this.responder.editOriginal(message)
        : await this.responder.respondWithMessage(audience === 'private' ? inPrivate(message) : message);
      this.state = 'answered';
      return id;
    });
  }

  /** Replaces the message that the control is on. For a command it is a private reply. */
  async update(view: View): Promise<void> {
    if (!this.isOnMessage) return this.reply(view);
    await this.acknowledge();
    const message = await this.message(view);
    await this.deliver(() => this.responder.editOriginal(message));
  }

  async refuse(refusal: AnyRefusal | string): Promise<void> {
    this.wasRefused = true;
    if (this.interaction.isAnySelectMenu()) await this.resetSelect();
    await this.reply(warning(typeof refusal === 'string' ? refusal : refusalText(this.say, refusal)));
  }

  /**
   * Hands the interaction to the process that runs the player's table, before anything is answered.
   * False if there is no such process, and the caller must answer.
   */
  async passOn(): Promise<boolean> {
    const { tables, relay } = this.bot;
    const result = tables.seatOf(this.actor.id) ? 'ours' : await relay.passInteraction(this.interaction);
    if (result === 'storeAway') await this.refuse({ code: 'storeAway' });
    return result !== 'ours';
  }

  async showForm(form: Form): Promise<void> {
    const wasShown = !this.interaction.isModalSubmit() && (await this.ifUnanswered('answered', Response.Modal, form));
    // A form can only be a first response.
    if (!wasShown) await this.refuse({ code: 'fault' });
  }

  /** Like a form, it can only be a first response. */
  async launchActivity(): Promise<void> {
    if (!(await this.ifUnanswered('answered', Response.LaunchActivity))) await this.refuse({ code: 'fault' });
  }

  /** Meets Discord's deadline without saying anything yet. */
  async acknowledge(): Promise<void> {
    if (this.isOnMessage) await this.ifUnanswered('deferredUpdate', Response.DeferredMessageUpdate);
    else await this.think();
  }

  /** Promises a private reply. */
  async think(): Promise<void> {
    await this.ifUnanswered('deferredReply', Response.DeferredChannelMessageWithSource, {
      flags: MessageFlags.Ephemeral,
    });
  }

  private get isOnMessage(): boolean {
    const { interaction } = this;
    return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  }

  /** A select keeps a refused choice, which can't be picked again until its message is edited. */
  private resetSelect(): Promise<void> {
    return this.inOrder(async () => {
      const { state } = this;
      // The edit makes the refusal a follow-up, and the refusal matters more.
      if (this.bot.restClient.followUpWaitMs(this.token) > 0) return;
      if (state !== 'unanswered' && state !== 'deferredUpdate') return;
      await this.responder.touchOriginal(state === 'unanswered');
      this.state = 'deferredUpdate';
    }).catch((error: Error) => this.bot.log.debug(`A select could not be reset. ${error.message}`));
  }

  /** Sends an answer that may hold a file. If the server takes none, the player is told so instead. */
  private async deliver<Sent>(send: () => Promise<Sent>): Promise<Sent> {
    try {
      return await this.inOrder(send);
    } catch (error) {
      if (error instanceof UndeliveredError && error.isUploadLimit && !this.hasMetUploadLimit) {
        this.hasMetUploadLimit = true;
        await this.refuse(obstacleText(this.say, { code: 'uploadsLimited' }));
      }
      throw error;
    }
  }

  private async message(view: View, uploads: Upload[] = []): Promise<Payload> {
    const { body, files: pictures } = await this.bot.payloads.of(view, this.requester);
    const listed = uploads.map(({ name }, index) => ({ id: pictures.length + index, filename: name }));
    return {
      body: { ...body, attachments: [...(body.attachments ?? []), ...listed] },
      files: [
        ...pictures,
        ...uploads.map(({ name, attachment }) => ({ name, data: attachment, contentType: 'application/json' })),
      ],
    };
  }

  private ifUnanswered(next: typeof this.state, type: Response, body?: object): Promise<boolean> {
    return this.inOrder(async () => {
      if (this.state !== 'unanswered') return false;
      await this.responder.respond(type, { body });
      this.state = next;
      return true;
    });
  }
}
