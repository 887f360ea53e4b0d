import type { Command, Control } from '../../src/discord/command.ts';

export const MOTIF_COMMANDS: Command[] = [];
export const MOTIF_CONTROLS: Control[] = [];
