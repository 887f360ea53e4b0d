import type { Control, Subcommand } from '../../src/discord/command.ts';

export const STANDINGS_SUBCOMMANDS: Subcommand[] = [];
export const STANDINGS_CONTROLS: Control[] = [];
