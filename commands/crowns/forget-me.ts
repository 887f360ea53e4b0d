import { type Control, type Subcommand, subcommand } from '../../src/discord/command.ts';
import type { ControlVisit } from '../../src/discord/visit.ts';
import { button, controlId, row } from '../../src/views/controls.ts';

const forgetMe: Subcommand = {
  definition: subcommand('forget-me', 'privacy.command'),
  run(visit) {
    const { say } = visit;
    const yes = button(controlId('forget', 'yes'), say('privacy.yes'), { style: 'danger' });
    const no = button(controlId('forget', 'no'), say('privacy.no'));
    return visit.reply({ content: say('privacy.question'), rows: [row(yes, no)] });
  },
};

// The button names no player, so whoever presses it can remove only their own data.
const forgetAnswer: Control = {
  name: 'forget',
  async run(visit, [answer]) {
    const { bot, say } = visit;
    if (answer !== 'yes') return visit.update({ content: say('privacy.kept') });
    if (await visit.passOn()) return;
    await visit.acknowledge();
    const who = { playerId: visit.actor.id, dmChannelId: await dmChannelOf(visit) };
    const outcome = await bot.privacy.forgetPlayer(who, bot.owns);
    if (outcome === 'forgotten') return visit.update({ content: say('privacy.forgotten') });
    return visit.refuse(say(`privacy.${outcome}`));
  },
};

/** If Discord won't say, the DM's list of dealt motifs stays, and that names nobody. */
async function dmChannelOf({ interaction, channelId, bot }: ControlVisit): Promise<string | undefined> {
  return interaction.guildId ? bot.courier.openDm(interaction.user.id).catch(() => undefined) : channelId;
}

export const PRIVACY_SUBCOMMANDS: Subcommand[] = [forgetMe];
export const PRIVACY_CONTROLS: Control[] = [forgetAnswer];
