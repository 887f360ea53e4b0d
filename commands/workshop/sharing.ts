import { type Control, described, type Subcommand, subcommand } from '../../src/discord/interactions/command.ts';
import type { ControlContext, InteractionContext, Upload } from '../../src/discord/interactions/context.ts';
import { whenServed } from '../../src/discord/interactions/costly.ts';
import { UndeliveredError } from '../../src/discord/interactions/responder.ts';
import type { Step } from '../../src/discord/rest/pacer.ts';
import { routeTo } from '../../src/discord/rest/rest-client.ts';
import { PACK_LIMITS, WORKSHOP_LIMITS } from '../../src/motifs/limits.ts';
import { isWord } from '../../src/motifs/motif.ts';
import { readPackFor } from '../../src/motifs/off-thread.ts';
import type { Maker } from '../../src/motifs/own-motif.ts';
import { buildPackName, DEFAULT_PACK, looseKey, packNameFor } from '../../src/motifs/pack-name.ts';
import { checkPackSize } from '../../src/motifs/read-pack.ts';
import type { WorkshopRefusal } from '../../src/motifs/workshop-refusal.ts';
import type { ExportedFile, Imported } from '../../src/service/workshop/sharing.ts';
import { form } from '../../src/views/controls.ts';
import { bold, dotted, lines, plain, smallPrint } from '../../src/views/markup.ts';
import type { Say } from '../../src/views/words.ts';
import { download } from './download.ts';
import { atWorkshop, serverLanguage } from './maker.ts';
import { DECK_LABELS, packOption, suggestPacks } from './options.ts';

const FILES_PER_MESSAGE = 10;
/** Discord's limit for a field of a form. */
const MAX_PASTED = 4000;

export const importPack: Subcommand = {
  definition: subcommand('import', 'workshop.command.import')
    .addAttachmentOption((option) => described(option, 'file', 'workshop.command.file').setRequired(true))
    .addStringOption(packOption('workshop.command.importPack')),
  suggest: suggestPacks,
  run: atWorkshop(async (context, maker) => {
    const { options } = context.interaction;
    const { workshop, attachmentOrigins } = context.bot;
    const file = options.getAttachment('file', true);
    const size = checkPackSize(file.size);
    if (!size.ok) return { code: 'badFile', problems: size.problem };
    const typedPack = options.getString('pack');
    const wanted = typedPack === null ? undefined : buildPackName(typedPack, DECK_LABELS);
    if (wanted && !wanted.ok) return wanted.problem;
    await context.think();
    const refusal = await workshop.library.needRole(maker);
    if (refusal) return refusal;

    // The file is fetched only then, so a waiting request holds no memory.
    return whenServed(context, `import ${file.size} ${file.name} ${typedPack}`, async () => {
      const bytes = await download(file, attachmentOrigins);
      if (!bytes.ok) return bytes.problem;
      return importBytes(context, maker, bytes.value, { pack: wanted?.value, fileName: file.name });
    });
  }),
};

export const pasteWords: Subcommand = {
  definition: subcommand('words', 'workshop.command.words').addStringOption(packOption('workshop.command.intoPack')),
  suggest: suggestPacks,
  run: atWorkshop(async (context, maker) => {
    const { say, interaction, bot } = context;
    // Both are checked before the form, so that nobody pastes in vain.
    const pack = buildPackName(interaction.options.getString('pack') ?? DEFAULT_PACK, DECK_LABELS);
    if (!pack.ok) return pack.problem;
    const refusal = await bot.workshop.library.needRole(maker);
    if (refusal) return refusal;
    const words = { label: say('workshop.words.label'), example: say('workshop.words.example'), isLong: true };
    return context.showForm(
      form(
        pastedWords.name,
        say('workshop.words.title'),
        { id: 'words', ...words, maxLength: MAX_PASTED },
        { id: 'pack', label: say('workshop.form.pack'), value: pack.value, maxLength: WORKSHOP_LIMITS.packNameLength },
      ),
    );
  }),
};

export const pastedWords: Control = {
  name: 'words',
  run: atWorkshop(async (context: ControlContext, maker) => {
    const { interaction } = context;
    if (!interaction.isModalSubmit()) return context.acknowledge();
    await context.think();
    const pack = buildPackName(interaction.fields.getTextInputValue('pack'), DECK_LABELS);
    if (!pack.ok) return pack.problem;
    const text = interaction.fields.getTextInputValue('words');
    // Discord cuts a longer paste without a word, perhaps in the middle of one.
    if (text.length >= MAX_PASTED) return context.refuse(context.say('workshop.words.cut', { limit: MAX_PASTED }));
    return whenServed(context, `words ${pack.value} ${text}`, () =>
      importBytes(context, maker, Buffer.from(text), { pack: pack.value }),
    );
  }),
};

async function importBytes(
  context: InteractionContext,
  maker: Maker,
  bytes: Buffer,
  given: { pack?: string; fileName?: string },
): Promise<WorkshopRefusal | undefined> {
  const read = await readPackFor(maker.guildId, bytes, {
    fileName: given.fileName,
    language: await serverLanguage(context),
  });
  if (!read.ok) return { code: 'badFile', problems: read.problem };
  const pack = given.pack ?? packNameFor(read.value.name, DECK_LABELS);
  const imported = await context.bot.workshop.sharing.import(maker, pack, read.value);
  if (!imported.ok) return imported.problem;
  await context.reply(importedText(context.say, imported.value, read.value.motifs.every(isWord)));
}

export const exportPack: Subcommand = {
  definition: subcommand('export', 'workshop.command.export').addStringOption(packOption('workshop.command.onlyPack')),
  suggest: suggestPacks,
  run: atWorkshop(async (context, maker) => {
    await context.think();
    const pack = context.interaction.options.getString('pack');
    return whenServed(context, `export ${pack}`, () => sendPacks(context, maker, pack));
  }),
};

async function sendPacks(
  context: InteractionContext,
  maker: Maker,
  pack: string | null,
): Promise<WorkshopRefusal | undefined> {
  const files = await context.bot.workshop.sharing.export(maker.guildId, pack, maker);
  if (!files.ok) return files.problem;
  let text = `📦 ${context.say('workshop.exported')}`;
  for await (const uploads of inMessages(files.value)) {
    await tokenHasRoom(context);
    try {
      await context.reply(text, uploads);
    } catch (error) {
      if (!(error instanceof UndeliveredError)) throw error;
      context.bot.log.warn(error.message);
      await context.refuse(context.say('workshop.exportCut'));
      return;
    }
    text = `📦 ${context.say('workshop.exportedMore')}`;
  }
}

function importedText(
  say: Say,
  { pack, added, replaced, unchanged, forgotten, isHeld }: Imported,
  areWords: boolean,
): string {
  const kind = areWords ? 'words' : 'imported';
  const counts = dotted(
    say(`workshop.${kind}.added`, { count: added }),
    replaced > 0 && say('workshop.imported.replaced', { count: replaced }),
    unchanged > 0 && say('workshop.imported.unchanged', { count: unchanged }),
  );
  return lines(
    `📚 ${dotted(bold(plain(pack)), counts)}`,
    forgotten > 0 && `🧹 ${say('workshop.imported.forgotten', { count: forgotten })}`,
    isHeld && `⏳ ${say('moderation.review.imported')}`,
    smallPrint(say(`workshop.${kind}.play`, { pack: plain(pack) })),
  );
}

/** A large export takes more messages than a token may send at once, and the pacer knows when the next one may go. */
function tokenHasRoom(context: InteractionContext): Promise<void> {
  return new Promise((resolve) => {
    let step: Step | undefined = {
      urgency: 'event',
      route: routeTo({ token: context.answeredToken().token }, 'post'),
      async run() {
        step = undefined;
        resolve();
        return 'unneeded';
      },
    };
    context.bot.pacer.wake({ nextStep: () => step });
  });
}

/** A message's files together stay within the limit of one, so that no request is too large either. */
async function* inMessages(files: AsyncIterable<ExportedFile>): AsyncGenerator<Upload[]> {
  let uploads: Upload[] = [];
  const taken = new Set<string>();
  for await (const file of files) {
    const bytes = uploads.reduce((sum, { attachment }) => sum + attachment.length, file.bytes.length);
    if (uploads.length === FILES_PER_MESSAGE || (uploads.length > 0 && bytes > PACK_LIMITS.bytes)) {
      yield uploads;
      uploads = [];
    }
    uploads.push({ name: fileName(file.pack, taken), attachment: file.bytes });
  }
  yield uploads;
}

/** Discord keeps only plain letters in a file's name. A pack's second file is `NAME-2.json`. */
function fileName(pack: string, taken: Set<string>): string {
  const stem =
    looseKey(pack)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'pack';
  let name = `${stem}.json`;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}.json`;
  taken.add(name);
  return name;
}
