import type { Guild } from '../../src/playground/stand-in/stand-in.ts';

export const TRACE = 'A1 O1 A3 O3 A5 O5 A7 O7 A9 O9 A11 O11 M2 K10 I2 G10 E2 C10 B2 H6';

export async function startGame(guild: Guild, settings: Record<string, string | number>) {
  const channel = guild.addChannel('games');
  const [king, guesser] = [guild.addMember('King'), guild.addMember('Guesser')];
  await (await king.command(channel, 'crowns play', { seconds: 600, ...settings })).answer();
  await guesser.command(channel, 'crowns join');
  await king.command(channel, 'crowns start');
  return { channel, king, guesser };
}
