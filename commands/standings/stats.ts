import { described, type Subcommand, subcommand } from '../../src/discord/command.ts';
import { statsView } from '../../src/views/standings/stats.ts';

export const stats: Subcommand = {
  definition: subcommand('stats', 'standings.command.stats').addUserOption((option) =>
    described(option, 'player', 'standings.command.player'),
  ),
  async run(visit) {
    const { guildId, options, user } = visit.interaction;
    const { id, displayName } = options.getUser('player') ?? user;
    const isAsker = id === user.id;
    // A DM's card adds up all servers, which is nobody else's business.
    if (!guildId && !isAsker) return visit.refuse(visit.say('standings.stats.ownOnly'));

    await visit.think();
    const member = options.getMember('player');
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    const name = isAsker ? visit.actor.name : (nickname ?? displayName);
    const figures = await visit.bot.standings.stats(id, guildId);
    await visit.reply(statsView(visit.language, { id, name, isAsker, isEverywhere: !guildId }, figures));
  },
};
