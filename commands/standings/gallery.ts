import { type Control, type Subcommand, subcommand } from '../../src/discord/command.ts';
import type { Visit } from '../../src/discord/visit.ts';
import { galleryView, replayView } from '../../src/views/standings/gallery.ts';

export const gallery: Subcommand = {
  definition: subcommand('gallery', 'standings.command.gallery'),
  run: (visit) => show(visit, 1),
};

export const galleryPages: Control = {
  name: 'gallery',
  run(visit, [, page]) {
    const { interaction } = visit;
    return show(visit, Number(page), interaction.isStringSelectMenu() ? interaction.values[0] : undefined);
  },
};

/** `picked` names a drawing to replay, as `GAME:TURN`. */
async function show(visit: Visit, page: number, picked?: string): Promise<void> {
  const { guildId } = visit.interaction;
  if (!guildId) return visit.refuse({ code: 'needsServer' });
  await visit.acknowledge();
  const { standings } = visit.bot;
  const shown = await standings.gallery(guildId, page);
  if (!picked) return visit.update(galleryView(visit.say, shown));

  const [gameId = '', number] = picked.split(':');
  const drawing = await standings.drawing(guildId, gameId, Number(number));
  await (drawing ? visit.update(replayView(visit.say, drawing, shown)) : visit.refuse({ code: 'stale' }));
}
