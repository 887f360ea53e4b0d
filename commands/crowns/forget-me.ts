import type { Control, Subcommand } from '../../src/discord/command.ts';

export const PRIVACY_SUBCOMMANDS: Subcommand[] = [];
export const PRIVACY_CONTROLS: Control[] = [];
