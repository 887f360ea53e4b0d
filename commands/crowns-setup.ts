import { ChannelType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { LANGUAGES, languageOf } from '../src/base/language.ts';
import { type Command, command, described } from '../src/discord/command.ts';
import type { ServerSettings } from '../src/service/servers.ts';
import { setupText } from '../src/views/setup.ts';
import { languageOption, oneOf, rangeOption } from './opening.ts';
import { readScheduleChanges, shownSchedule, suggestTimeZones } from './standings/schedule.ts';

export const crownsSetup: Command = {
  definition: command('crowns-setup', 'commands.setup')
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addStringOption(languageOption)
    .addIntegerOption(rangeOption('seconds'))
    .addChannelOption((option) =>
      described(option, 'daily-channel', 'daily.option.channel').addChannelTypes(
        ChannelType.GuildText,
        ChannelType.GuildAnnouncement,
      ),
    )
    .addStringOption((option) => described(option, 'daily-time', 'daily.option.time').setMaxLength(100))
    .addStringOption((option) =>
      described(option, 'timezone', 'daily.option.zone').setAutocomplete(true).setMaxLength(100),
    )
    .addRoleOption((option) => described(option, 'motif-role', 'commands.option.motifRole')),
  suggest: suggestTimeZones,
  async run(visit) {
    const { guildId, guildLocale, memberPermissions, options } = visit.interaction;
    if (!guildId) return visit.refuse({ code: 'needsServer' });
    // A server can open the command to anyone, so the default permission isn't enough.
    if (!memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return visit.refuse({ code: 'needsManageServer' });

    const schedule = await readScheduleChanges(visit, guildId);
    if (!schedule.ok) return visit.refuse(`${schedule.problem} ${visit.say('daily.setup.unchanged')}`);
    const language = oneOf(LANGUAGES, options.getString('language'));
    const seconds = options.getInteger('seconds');
    const role = options.getRole('motif-role');
    const changes: ServerSettings = {
      ...schedule.value,
      ...(language && { language }),
      ...(seconds && { seconds }),
      // The @everyone role has the server's id.
      ...(role && { motifRoleId: role.id === guildId ? undefined : role.id }),
    };
    const settings = await visit.bot.servers.change(guildId, changes);
    visit.language = settings.language ?? languageOf(guildLocale);
    await visit.reply(setupText(visit.language, settings, await shownSchedule(visit.bot, guildId), visit.lacks));
  },
};
