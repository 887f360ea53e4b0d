// Discord's markup, and keeping players' text out of it.
import { NOBODY } from '../game/game.ts';

/** At most that many UTF-16 units, on one line, without cutting a character in half. */
export function clip(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= length ? line : `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Players' text, so that it shows as typed. It must not open a line, where `#` and `-` are markup too. */
export function plain(text: string, length = 100): string {
  return clip(text, length).replace(/[\\*_~`|<>[\]]|:(?=\/\/)/g, '\\$&');
}

export function bold(text: string): string {
  return `**${text}**`;
}

export function smallPrint(text: string): string {
  return `-# ${text}`;
}

export function mention(playerId: string | null): string {
  return playerId === NOBODY ? '👤' : `<@${playerId}>`;
}

/** No more than fit beside the rest of a message. */
export function mentions(playerIds: readonly string[], most = 24): string {
  const more = playerIds.length > most ? [`+${playerIds.length - most}`] : [];
  return [...playerIds.slice(0, most).map(mention), ...more].join(' ');
}

export function channelLink(channelId: string): string {
  return `<#${channelId}>`;
}

/** Counts down on each viewer's screen. */
export function countdown(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

type Part = string | false | null | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}
