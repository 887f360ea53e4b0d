// Hands each interaction to its command or control. This is the one boundary that their faults meet.
import { type AutocompleteInteraction, DiscordAPIError, HTTPError, type Interaction } from 'discord.js';
import { type Language, languageOf } from '../base/language.ts';
import { MAX_OPTIONS } from '../views/controls.ts';
import type { Bot } from './bot.ts';
import type { Command, Control } from './command.ts';
import type { FloodGate } from './flood-gate.ts';
import { UndeliveredError } from './responder.ts';
import { type CommandVisit, type ControlVisit, Visit } from './visit.ts';

export interface Doors {
  commands: readonly Command[];
  controls: readonly Control[];
}

/** Discord wants a first response within 3 s. */
const DEFER_AFTER_MS = 1500;

export class Router {
  constructor(
    private readonly bot: Bot,
    private readonly doors: Doors,
    private readonly gate: FloodGate,
  ) {}

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.suggest(interaction).catch((error: unknown) => this.report(error));
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent() && !interaction.isModalSubmit()) return;

    const visit = new Visit(interaction, this.bot, languageOf(interaction.guildLocale ?? interaction.locale));
    const watchdog = setTimeout(
      () => visit.acknowledge().catch((error: unknown) => this.report(error)),
      DEFER_AFTER_MS,
    );
    try {
      if (!this.gate.admits(interaction.user.id)) return await visit.refuse({ code: 'tooFast' });
      visit.language = await this.languageFor(interaction);
      await this.run(visit);
    } catch (error) {
      this.report(error);
      // The action stands even if its answer got lost, so there is nothing to apologise for.
      if (!(error instanceof UndeliveredError) || error.isOurFault)
        await visit.refuse({ code: 'fault' }).catch(() => {});
    } finally {
      clearTimeout(watchdog);
    }
  }

  private run(visit: Visit): Promise<void> {
    const { interaction } = visit;
    const [name, ...args] = interaction.isChatInputCommand()
      ? [interaction.commandName]
      : interaction.customId.split(':');
    const running = interaction.isChatInputCommand()
      ? this.command(name)?.run(visit as CommandVisit)
      : this.doors.controls.find((control) => control.name === name)?.run(visit as ControlVisit, args);
    return running ?? visit.refuse({ code: 'stale' });
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const language = await this.languageFor(interaction);
    const choices = await this.command(interaction.commandName)?.suggest?.(interaction, this.bot, language);
    await interaction.respond(choices?.slice(0, MAX_OPTIONS) ?? []);
  }

  private command(name: string | undefined): Command | undefined {
    return this.doors.commands.find(({ definition }) => definition.name === name);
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
