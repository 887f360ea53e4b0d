import type { Refusal } from '../game/refusal.ts';
import { channelLink, mention, plain } from './markup.ts';
import type { Say } from './words.ts';

export type Permission =
  'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'AttachFiles' | 'AddReactions' | 'ReadMessageHistory';

/** The rules' refusals, and those that Discord's side adds. */
export type AnyRefusal =
  | Refusal
  | { code: 'needsServer' | 'needsManageServer' | 'tooFast' | 'fault' }
  | { code: 'gameElsewhere'; channelId: string }
  | { code: 'missingPermissions'; permissions: Permission[] };

export function warning(text: string): string {
  return `⚠️ ${text}`;
}

export function refusalText(say: Say, refusal: AnyRefusal): string {
  if (refusal.code === 'missingPermissions') {
    return say('refusals.missingPermissions', { permissions: permissionNames(say, refusal.permissions) });
  }
  return say(`refusals.${refusal.code}`, {
    ...refusal,
    ...('text' in refusal && { text: plain(refusal.text, 40) }),
    ...('channelId' in refusal && { channel: channelLink(refusal.channelId) }),
    ...('playerId' in refusal && { player: mention(refusal.playerId) }),
  });
}

export function permissionNames(say: Say, permissions: readonly Permission[]): string {
  return permissions.map((name) => say(`game.permission.${name}`)).join(', ');
}
