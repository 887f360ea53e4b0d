import { type Control, type Subcommand, subcommand } from '../../src/discord/command.ts';
import { HELP_PAGES, helpView } from '../../src/views/help.ts';
import { oneOf } from '../opening.ts';

export const help: Subcommand = {
  definition: subcommand('help', 'commands.help'),
  run(visit) {
    const mode = visit.bot.tables.inChannel(visit.channelId)?.settings.mode;
    return visit.reply(helpView(visit.say, oneOf(HELP_PAGES, mode) ?? 'coop'));
  },
};

export const helpPages: Control = {
  name: 'help',
  run: (visit, [page]) => visit.update(helpView(visit.say, oneOf(HELP_PAGES, page) ?? 'coop')),
};
