// The bot's texts in each language. The English files give the keys their type.

import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { LRUCache } from 'lru-cache';
import type commands from '../../assets/languages/en/texts/commands.json';
import type daily from '../../assets/languages/en/texts/daily.json';
import type game from '../../assets/languages/en/texts/game.json';
import type help from '../../assets/languages/en/texts/help.json';
import type link from '../../assets/languages/en/texts/link.json';
import type moderation from '../../assets/languages/en/texts/moderation.json';
import type obstacles from '../../assets/languages/en/texts/obstacles.json';
import type page from '../../assets/languages/en/texts/page.json';
import type privacy from '../../assets/languages/en/texts/privacy.json';
import type refusals from '../../assets/languages/en/texts/refusals.json';
import type standings from '../../assets/languages/en/texts/standings.json';
import type workshop from '../../assets/languages/en/texts/workshop.json';
import { assetPath } from '../base/package-root.ts';
import { DEFAULT_LANGUAGE, type Language, perLanguage } from '../languages/index.ts';

interface Texts {
  commands: typeof commands;
  daily: typeof daily;
  game: typeof game;
  help: typeof help;
  link: typeof link;
  obstacles: typeof obstacles;
  moderation: typeof moderation;
  page: typeof page;
  privacy: typeof privacy;
  refusals: typeof refusals;
  standings: typeof standings;
  workshop: typeof workshop;
}

type WithoutPlural<Name> = Name extends `${infer Stem}_${'one' | 'other'}` ? Stem : Name;
type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? WithoutPlural<Name> : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

export type TextKey = Leaves<Texts>;

/** Values go in as they are, so pass players' text through `plain` first. `count` picks the plural. */
export type Say = (key: TextKey, values?: Record<string, string | number>) => string;

export function readTexts(language: Language): Record<string, unknown> {
  const files = readdirSync(assetPath('languages', language, 'texts')).filter((file) => file.endsWith('.json'));
  const read = (file: string): unknown =>
    JSON.parse(readFileSync(assetPath('languages', language, 'texts', file), 'utf8'));
  return Object.fromEntries(files.map((file) => [file.replace('.json', ''), read(file)]));
}

const i18n = createInstance();
i18n.init({
  resources: { [DEFAULT_LANGUAGE]: { translation: readTexts(DEFAULT_LANGUAGE) } },
  fallbackLng: DEFAULT_LANGUAGE,
  initAsync: false,
  interpolation: { escapeValue: false },
});

export const sayIn = perLanguage((language): Say => {
  if (language !== DEFAULT_LANGUAGE) i18n.addResourceBundle(language, 'translation', readTexts(language));
  // A panel has some twenty labels and is built for every press, and a table's pages all ask for the same lines.
  const labels = new Map<string, string>();
  const sentences = new LRUCache<string, string>({ max: 2000 });
  return (key, values) => {
    const [said, call] = values ? [sentences, key + JSON.stringify(values)] : [labels, key];
    let text = said.get(call);
    if (text === undefined) {
      const count = typeof values?.count === 'number' ? values.count : undefined;
      text = i18n.t(key, { lng: language, replace: values, count });
      said.set(call, text);
    }
    return text;
  };
});
