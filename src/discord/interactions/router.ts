// Hands each interaction to its command or control. This is their one error boundary.

import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  DiscordAPIError,
  HTTPError,
  type Interaction,
} from 'discord.js';
import { QueueFullError } from '../../base/fair-queue.ts';
import { type Language, languageOf, spokenIn } from '../../languages/index.ts';
import { MAX_OPTIONS } from '../../views/controls.ts';
import type { Bot } from '../bot.ts';
import type { FloodGate } from '../gateway/flood-gate.ts';
import type { Command, Control } from './command.ts';
import { type CommandContext, type ControlContext, InteractionContext } from './context.ts';
import { DoubleTaps } from './double-taps.ts';
import { UndeliveredError } from './responder.ts';

export interface Handlers {
  commands: readonly Command[];
  controls: readonly Control[];
}

/** Discord wants a first response within 3 s. */
const DEFER_AFTER_MS = 1500;

export class Router {
  private readonly doubleTaps = new DoubleTaps();

  constructor(
    private readonly bot: Bot,
    private readonly handlers: Handlers,
    private readonly gate: FloodGate,
  ) {}

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.suggest(interaction).catch((error: unknown) => this.report(error));
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent() && !interaction.isModalSubmit()) return;

    const context = new InteractionContext(
      interaction,
      this.bot,
      languageOf(interaction.guildLocale ?? interaction.locale),
    );
    const cancelDeferral = this.bot.clock.after(DEFER_AFTER_MS, () =>
      context.acknowledge().catch((error: unknown) => this.report(error)),
    );
    try {
      if (!this.gate.admits(interaction.user.id)) return await context.refuse({ code: 'tooFast' });
      if (this.isDoubleTap(interaction)) return await context.acknowledge();
      context.channelLanguage = await this.languageFor(interaction);
      await this.run(context);
      if (context.wasRefused && interaction.isButton()) this.doubleTaps.forget(thumbOf(interaction));
    } catch (error) {
      if (error instanceof QueueFullError) return await context.refuse({ code: 'queueFull' }).catch(() => {});
      this.report(error);
      // The action stands even if its answer got lost, so there is nothing to apologise for.
      if (!(error instanceof UndeliveredError) || error.isOurFault)
        await context.refuse({ code: 'fault' }).catch(() => {});
    } finally {
      cancelDeferral();
    }
  }

  private isDoubleTap(interaction: Interaction): boolean {
    if (!interaction.isButton()) return false;
    const [name, ...args] = interaction.customId.split(':');
    return this.doubleTaps.isSecond(
      thumbOf(interaction),
      this.control(name)?.tapKey?.(args),
      interaction.createdTimestamp,
    );
  }

  private control(name: string | undefined): Control | undefined {
    return this.handlers.controls.find((control) => control.name === name);
  }

  private run(context: InteractionContext): Promise<void> {
    const { interaction } = context;
    const [name, ...args] = interaction.isChatInputCommand()
      ? [interaction.commandName]
      : interaction.customId.split(':');
    const running = interaction.isChatInputCommand()
      ? this.command(name)?.run(context as CommandContext)
      : this.control(name)?.run(context as ControlContext, args);
    return running ?? context.refuse({ code: 'stale' });
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    if (!this.gate.admits(interaction.user.id)) return interaction.respond([]);
    const language = spokenIn(interaction.locale) ?? (await this.languageFor(interaction));
    const choices = await this.command(interaction.commandName)?.suggest?.(interaction, this.bot, language);
    await interaction.respond(choices?.slice(0, MAX_OPTIONS) ?? []);
  }

  private command(name: string | undefined): Command | undefined {
    return this.handlers.commands.find(({ definition }) => definition.name === name);
  }

  private async languageFor({ guildId, channelId, user, guildLocale, locale }: Interaction): Promise<Language> {
    const { tables, servers } = this.bot;
    const game = tables.inChannel(channelId ?? '') ?? (guildId ? undefined : tables.seatOf(user.id));
    if (game) return game.settings.language;
    const stored = await servers.settings(guildId).catch(() => undefined);
    return stored?.language ?? languageOf(guildLocale ?? locale);
  }

  private report(error: unknown): void {
    const { log } = this.bot;
    // Discord's errors carry the request, with its token and perhaps a secret sheet.
    const isDiscords = error instanceof DiscordAPIError || error instanceof HTTPError;
    if (error instanceof UndeliveredError) log[error.isOurFault ? 'error' : 'warn'](error.message);
    else if (isDiscords) log.warn(`A request to Discord failed: ${error.message}`);
    else log.error({ err: error }, 'An interaction failed');
  }
}

function thumbOf({ user, message }: ButtonInteraction): string {
  return `${user.id} ${message.id}`;
}
