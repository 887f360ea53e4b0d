import type { Language } from '../base/language.ts';
import { DEFAULT_SETTINGS } from '../game/settings.ts';
import { bold, lines } from './markup.ts';
import { type Permission, permissionNames } from './refusal.ts';
import { sayIn } from './words.ts';

export interface ShownSettings {
  seconds?: number;
  motifRoleId?: string;
}

export function setupText(language: Language, settings: ShownSettings, lacks: readonly Permission[]): string {
  const say = sayIn(language);
  const { seconds = DEFAULT_SETTINGS.seconds, motifRoleId } = settings;
  return lines(
    `⚙️ ${bold(say('game.setup.title'))}`,
    say('game.setup.language', { value: say(`game.language.${language}`) }),
    say('game.setup.seconds', { count: seconds }),
    say('game.setup.motifRole', { value: motifRoleId ? `<@&${motifRoleId}>` : say('game.setup.everyone') }),
    lacks.length > 0
      ? `🚫 ${say('game.setup.lacking', { permissions: permissionNames(say, lacks) })}`
      : `👍 ${say('game.setup.allPermissions')}`,
  );
}
