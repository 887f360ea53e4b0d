import { type Client, PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import type { Permission } from '../views/refusal.ts';

/** All that the bot asks for. */
export const PERMISSIONS: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'AddReactions',
  'ReadMessageHistory',
];

/** These only cost the ✅, and the check that a post whose answer got lost isn't doubled. */
const DISPENSABLE: Permission[] = ['AddReactions', 'ReadMessageHistory'];

export function inviteLink(applicationId: string): string {
  const permissions = PermissionsBitField.resolve(PERMISSIONS);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function lacking(granted: Readonly<PermissionsBitField>, isThread: boolean): Permission[] {
  const unused = isThread ? 'SendMessages' : 'SendMessagesInThreads';
  return PERMISSIONS.filter((name) => name !== unused && !granted.has(PermissionFlagsBits[name]));
}

/** Going by the gateway's cache. A DM, or a channel that isn't in it, lacks nothing. */
export function lackingIn(client: Client, channelId: string): Permission[] {
  const channel = client.channels.cache.get(channelId);
  if (!channel || channel.isDMBased()) return [];
  const { me } = channel.guild.members;
  const granted = me && channel.permissionsFor(me);
  return granted ? lacking(granted, channel.isThread()) : [];
}

/** Those of the lacking permissions that a game can't do without. */
export function blockers(lacked: readonly Permission[]): Permission[] {
  return lacked.filter((name) => !DISPENSABLE.includes(name));
}
