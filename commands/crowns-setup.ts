import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { LANGUAGES, languageOf } from '../src/base/language.ts';
import { type Command, command, described } from '../src/discord/command.ts';
import type { ServerSettings } from '../src/service/servers.ts';
import { setupText } from '../src/views/setup.ts';
import { languageOption, oneOf, rangeOption } from './opening.ts';

export const crownsSetup: Command = {
  definition: command('crowns-setup', 'commands.setup')
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addStringOption(languageOption)
    .addIntegerOption(rangeOption('seconds'))
    .addRoleOption((option) => described(option, 'motif-role', 'commands.option.motifRole')),
  async run(visit) {
    const { guildId, guildLocale, memberPermissions, options } = visit.interaction;
    if (!guildId) return visit.refuse({ code: 'needsServer' });
    // A server can open the command to anyone, so the default permission isn't enough.
    if (!memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return visit.refuse({ code: 'needsManageServer' });

    const language = oneOf(LANGUAGES, options.getString('language'));
    const seconds = options.getInteger('seconds');
    const role = options.getRole('motif-role');
    const changes: ServerSettings = {
      ...(language && { language }),
      ...(seconds && { seconds }),
      // The @everyone role has the server's id.
      ...(role && { motifRoleId: role.id === guildId ? undefined : role.id }),
    };
    const settings = await visit.bot.servers.change(guildId, changes);
    visit.language = settings.language ?? languageOf(guildLocale);
    await visit.reply(setupText(visit.language, settings, visit.lacks));
  },
};
