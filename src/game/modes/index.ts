import type { Table } from '../game.ts';
import type { Mode } from '../settings.ts';
import { artist } from './artist.ts';
import { coop } from './coop.ts';
import type { ModeRules } from './mode.ts';
import { solo } from './solo.ts';
import { teams } from './teams.ts';

const MODES: Record<Mode, ModeRules> = { coop, teams, artist, solo };

export function rulesOf({ settings }: Pick<Table, 'settings'>): ModeRules {
  return MODES[settings.mode];
}
