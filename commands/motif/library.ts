// Listing, showing, editing and deleting saved motifs. The controls' ids read `motif:VERB:ARGUMENTS`.
import { type Control, type Subcommand, subcommand } from '../../src/discord/command.ts';
import type { CommandVisit, ControlVisit, Visit } from '../../src/discord/visit.ts';
import type { Draft } from '../../src/motifs/editor/draft.ts';
import { type Maker, mayChange, nameIn, namesOf, type OwnMotif } from '../../src/motifs/own-motif.ts';
import { nameOf } from '../../src/motifs/pack.ts';
import { looseKey, nameKey } from '../../src/motifs/pack-name.ts';
import type { WorkshopRefusal } from '../../src/motifs/workshop-refusal.ts';
import { writePack } from '../../src/motifs/write-pack.ts';
import type { Outcome } from '../../src/service/workshop/parts.ts';
import { bold, plain } from '../../src/views/markup.ts';
import { editorView } from '../../src/views/workshop/editor.ts';
import { deletePackView, listView } from '../../src/views/workshop/list.ts';
import { motifView } from '../../src/views/workshop/motif.ts';
import { attachedPhoto } from './download.ts';
import { atWorkshop } from './maker.ts';
import { packOption, photoOption, savedNameOption, suggestMotifs, suggestPacks } from './options.ts';

type Answer = Promise<WorkshopRefusal | undefined>;

const fromPack = packOption('workshop.command.fromPack');

export const list: Subcommand = {
  definition: subcommand('list', 'workshop.command.list').addStringOption(packOption('workshop.command.onlyPack')),
  suggest: suggestPacks,
  run: atWorkshop((visit, maker) => showPage(visit, maker, visit.interaction.options.getString('pack'), 0)),
};

export const show: Subcommand = {
  definition: subcommand('show', 'workshop.command.show').addStringOption(savedNameOption).addStringOption(fromPack),
  suggest: suggestMotifs('show'),
  run: atWorkshop(async (visit, maker) => showMotif(visit, maker, await namedMotif(visit, maker))),
};

export const edit: Subcommand = {
  definition: subcommand('edit', 'workshop.command.edit')
    .addStringOption(savedNameOption)
    .addStringOption(fromPack)
    .addAttachmentOption(photoOption),
  suggest: suggestMotifs('edit'),
  run: atWorkshop(async (visit, maker) => {
    const { drafts } = visit.bot.workshop;
    const motif = await namedMotif(visit, maker);
    const isOwn = motif.ok && mayChange(maker, motif.value);
    const target = isOwn ? motif.value : await namedDraft(visit, maker);
    if (!target) return motif.ok ? { code: 'notYours' } : motif.problem;
    const photo = await attachedPhoto(visit, nameOf(target));
    if (!photo.ok) return photo.problem;
    const opening =
      'tab' in target ? drafts.resume(maker, target, photo.value) : drafts.revise(maker, target, photo.value);
    return showEditor(visit, await opening);
  }),
};

export const deleteMotif: Subcommand = {
  definition: subcommand('delete', 'workshop.command.delete')
    .addStringOption(savedNameOption)
    .addStringOption(fromPack),
  suggest: suggestMotifs('delete'),
  run: atWorkshop(async (visit, maker) => {
    const motif = await namedMotif(visit, maker);
    return motif.ok ? remove(visit, maker, motif.value.id) : motif.problem;
  }),
};

export const libraryControls: Control = {
  name: 'motif',
  run: atWorkshop(async (visit: ControlVisit, maker, [verb, ...args]: string[]) => {
    const { interaction, bot } = visit;
    const { library, drafts } = bot.workshop;
    const id = interaction.isAnySelectMenu() ? (interaction.values[0] ?? '') : args.join(':');
    // A pack's name goes last, as it may hold colons.
    const pack = args.slice(1).join(':');
    switch (verb) {
      case 'page':
        return showPage(visit, maker, pack || null, Number(args[0]) || 0);
      case 'show':
        await visit.think();
        return showMotif(visit, maker, await library.withId(maker.guildId, id));
      case 'edit': {
        await visit.think();
        const motif = await library.withId(maker.guildId, id);
        return motif.ok ? showEditor(visit, await drafts.revise(maker, motif.value)) : motif.problem;
      }
      case 'resume':
        await visit.think();
        return showEditor(visit, await drafts.withId(maker, id));
      case 'delete':
        await visit.think();
        return remove(visit, maker, id);
      case 'askDeletePack':
      case 'deletePack':
        return removePack(visit, maker, pack, verb === 'deletePack');
      default:
        return visit.refuse({ code: 'stale' });
    }
  }),
};

async function namedMotif(visit: CommandVisit, { guildId }: Maker): Promise<Outcome<OwnMotif>> {
  const { options } = visit.interaction;
  await visit.think();
  return visit.bot.workshop.library.find(guildId, options.getString('name', true), options.getString('pack'));
}

async function namedDraft({ interaction: { options }, bot }: CommandVisit, maker: Maker): Promise<Draft | undefined> {
  const [name, pack] = [options.getString('name', true), options.getString('pack')];
  return (await bot.workshop.drafts.of(maker))
    .filter((draft) => pack === null || nameKey(draft.pack) === nameKey(pack))
    .find((draft) => draft.id === name || Object.values(namesOf(draft)).map(looseKey).includes(looseKey(name)));
}

async function showPage(visit: Visit, maker: Maker, typedPack: string | null, page: number): Answer {
  const { library, drafts } = visit.bot.workshop;
  await visit.acknowledge();
  const listed = await library.list(maker.guildId, typedPack);
  if (!listed.ok) return listed.problem;
  const pack = typedPack === null ? null : (listed.value[0]?.pack ?? null);
  await visit.update(
    listView(visit.language, { listings: listed.value, pack, page, drafts: await drafts.of(maker) }, maker),
  );
}

async function showMotif(visit: Visit, maker: Maker, motif: Outcome<OwnMotif>): Answer {
  if (!motif.ok) return motif.problem;
  await visit.reply(motifView(visit.language, motif.value, maker));
}

async function showEditor(visit: Visit, draft: Outcome<Draft>): Answer {
  if (!draft.ok) return draft.problem;
  await visit.reply(editorView(visit.language, draft.value));
}

async function remove(visit: Visit, maker: Maker, motifId: string): Answer {
  const removed = await visit.bot.workshop.library.remove(maker, motifId);
  if (!removed.ok) return removed.problem;
  const { pack, motif } = removed.value;
  const name = bold(plain(nameIn(namesOf(motif), visit.language)));
  await visit.reply(`🗑️ ${visit.say('workshop.deleted', { name })}`, [
    { name: 'deleted-motif.json', attachment: writePack({ name: pack, motifs: [motif] }) },
  ]);
}

async function removePack(visit: Visit, maker: Maker, pack: string, isSure: boolean): Answer {
  const { library } = visit.bot.workshop;
  await visit.acknowledge();
  const listed = await (isSure ? library.removePack(maker, pack) : library.list(maker.guildId, pack));
  if (!listed.ok) return listed.problem;
  await visit.update(
    isSure
      ? { content: `🗑️ ${visit.say('workshop.packDeleted', { pack: bold(plain(pack)) })}` }
      : deletePackView(visit.say, pack, listed.value.length),
  );
}
