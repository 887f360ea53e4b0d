// What every door of the workshop shares: who has come, and how they are refused.
import type { BaseInteraction } from 'discord.js';
import { PermissionFlagsBits } from 'discord.js';
import { type Language, languageOf } from '../../src/base/language.ts';
import type { Visit } from '../../src/discord/visit.ts';
import type { Maker } from '../../src/motifs/own-motif.ts';
import type { WorkshopRefusal } from '../../src/motifs/workshop-refusal.ts';
import { workshopRefusalText } from '../../src/views/workshop/refusal.ts';

/** Undefined outside a server. */
export function makerOf({ guildId, user, member, memberPermissions }: BaseInteraction): Maker | undefined {
  if (!guildId || !member) return undefined;
  return {
    id: user.id,
    guildId,
    roleIds: Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()],
    isModerator: memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
  };
}

/** For answers that name no language. It is never a passing game's, so the same file reads the same in every channel. */
export async function serverLanguage({ bot, interaction }: Visit): Promise<Language> {
  const { language } = await bot.servers.settings(interaction.guildId);
  return language ?? languageOf(interaction.guildLocale);
}

/** Makes a handler of one that needs a server, and that may return a refusal for the player to be told. */
export function atWorkshop<AnyVisit extends Visit, Rest extends unknown[]>(
  // biome-ignore lint/suspicious/noConfusingVoidType: a handler may end by returning its own reply.
  run: (visit: AnyVisit, maker: Maker, ...rest: Rest) => Promise<WorkshopRefusal | void>,
): (visit: AnyVisit, ...rest: Rest) => Promise<void> {
  return async (visit, ...rest) => {
    const maker = makerOf(visit.interaction);
    if (!maker) return visit.refuse({ code: 'needsServer' });
    const refusal = await run(visit, maker, ...rest);
    if (refusal) await visit.refuse(workshopRefusalText(visit.say, refusal));
  };
}
