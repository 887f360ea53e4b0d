// What the bot needs to know of channels, as far as the gateway has told.
import { type BaseInteraction, type Channel, ChannelType, type Client, PermissionFlagsBits } from 'discord.js';
import type { ChannelLookup } from '../../service/moderation/policies.ts';
import type { Viewer } from '../../service/standings/gallery.ts';

function isAgeRestricted(channel: Channel | null | undefined): boolean {
  const own = channel?.isThread() ? channel.parent : channel;
  return Boolean(own && 'nsfw' in own && own.nsfw);
}

export function channelLookup({ channels, guilds }: Client): ChannelLookup {
  return {
    isAgeRestricted: (channelId) => isAgeRestricted(channels.cache.get(channelId)),
    parentOf(channelId) {
      const channel = channels.cache.get(channelId);
      const isPublic = channel?.isThread() && channel.type !== ChannelType.PrivateThread;
      return (isPublic && channel.parentId) || undefined;
    },
    localeOf: (guildId) => guilds.cache.get(guildId)?.preferredLocale,
  };
}

export function serverOf({ channels }: Client, channelId: string): string | undefined {
  const channel = channels.cache.get(channelId);
  return channel && 'guildId' in channel ? channel.guildId : undefined;
}

/** Discord tells the bot neither a member's age nor their private threads, so where they ask has to show it. */
export function sightOf(interaction: BaseInteraction): Viewer['canSee'] {
  return ({ channelId, parentId }) => {
    if (channelId === interaction.channelId) return true;
    if (!interaction.inCachedGuild()) return false;
    const { guild, member } = interaction;
    const channel = guild.channels.cache.get(channelId) ?? guild.channels.cache.get(parentId ?? '');
    // It is deleted, or a private thread that has been archived.
    if (!channel) return member.permissions.has(PermissionFlagsBits.Administrator);
    if (isAgeRestricted(channel) && !isAgeRestricted(interaction.channel)) return false;
    const { ViewChannel, ManageThreads } = PermissionFlagsBits;
    const needed = channel.type === ChannelType.PrivateThread ? ViewChannel | ManageThreads : ViewChannel;
    return channel.permissionsFor(member)?.has(needed) ?? false;
  };
}
