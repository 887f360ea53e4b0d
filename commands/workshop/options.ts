// The options that the subcommands share, and their suggestions.

import type { SlashCommandAttachmentOption, SlashCommandStringOption } from '@discordjs/builders';
import { mapInSlices } from '../../src/base/slices.ts';
import { type Choice, described, type Subcommand } from '../../src/discord/interactions/command.ts';
import { LANGUAGES } from '../../src/languages/index.ts';
import { BUILT_IN_DECKS } from '../../src/motifs/motif.ts';
import { type Listing, labelled, mayChange, nameIn, namesOf } from '../../src/motifs/own-motif.ts';
import { looseKey } from '../../src/motifs/pack-name.ts';
import { packsIn } from '../../src/service/workshop/checks.ts';
import { MAX_OPTIONS } from '../../src/views/controls.ts';
import { peekIn } from '../../src/views/fixed-texts.ts';
import { clip } from '../../src/views/markup.ts';
import { deckName } from '../../src/views/standing.ts';
import type { TextKey } from '../../src/views/words.ts';
import { makerOf } from './maker.ts';

type Suggest = NonNullable<Subcommand['suggest']>;

/** What the built-in decks are called. The `deck` option takes these too, so no pack may. */
export const DECK_LABELS: readonly string[] = LANGUAGES.flatMap((language) =>
  [null, ...BUILT_IN_DECKS].map((deck) => deckName(peekIn(language), deck)),
);

export function packOption(description: TextKey): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) => described(option, 'pack', description).setAutocomplete(true).setMaxLength(100);
}

export function savedNameOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return described(option, 'name', 'workshop.command.savedName')
    .setRequired(true)
    .setAutocomplete(true)
    .setMaxLength(200);
}

export function photoOption(option: SlashCommandAttachmentOption): SlashCommandAttachmentOption {
  return described(option, 'photo', 'workshop.command.photo');
}

export const suggestPacks: Suggest = async (interaction, bot) => {
  const typed = looseKey(interaction.options.getFocused());
  const maker = makerOf(interaction);
  const listed = maker && (await bot.workshop.library.list(maker.guildId, null, maker));
  const packs = packsIn(listed?.ok ? listed.value : []).sort((a, b) => a.localeCompare(b, 'en'));
  return packs.filter((pack) => looseKey(pack).includes(typed)).map((pack) => ({ name: pack, value: pack }));
};

/** Suggests the motifs that the subcommand can act on, or the packs if that is the option being typed. */
export function suggestMotifs(purpose: 'show' | 'edit' | 'delete'): Suggest {
  return async (interaction, bot, language) => {
    const { options } = interaction;
    const maker = makerOf(interaction);
    if (!maker || options.getFocused(true).name === 'pack') return suggestPacks(interaction, bot, language);
    const listed = await bot.workshop.library.list(maker.guildId, options.getString('pack'), maker);
    const listings = listed.ok ? listed.value : [];
    const drafts = purpose === 'edit' ? await bot.workshop.drafts.of(maker) : [];

    const typed = looseKey(options.getFocused());
    const keysOf = ({ names }: Pick<Listing, 'names'>): string[] => Object.values(names).map(looseKey);
    const keyed = await mapInSlices(maker.guildId, labelled(listings, language), (listing) => ({
      keys: keysOf(listing),
      ...listing,
    }));
    const fits = (keys: string[]): boolean => keys.some((key) => key.includes(typed));
    const label = (name: string, pack: string): string => clip(`${name} · ${pack}`, 100);

    const unsaved = drafts
      .filter((draft) => !draft.motifId && fits(keysOf({ names: namesOf(draft) })))
      .map((draft) => ({ value: draft.id, name: label(`✏️ ${nameIn(namesOf(draft), language)}`, draft.pack) }));
    const saved = keyed
      .filter((listing) => fits(listing.keys) && (purpose === 'show' || mayChange(maker, listing)))
      .sort((a, b) => Number(b.keys.includes(typed)) - Number(a.keys.includes(typed)))
      .slice(0, MAX_OPTIONS)
      .map(({ id, names, pack, label: shown }): Choice => {
        const name = nameIn(names, language);
        const key = looseKey(name);
        const isUnique = keyed.filter(({ keys }) => keys.includes(key)).length === 1;
        return { name: label(shown, pack), value: isUnique && name.length <= 100 ? name : id };
      });
    return [...unsaved, ...saved];
  };
}
