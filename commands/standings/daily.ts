// `/crowns daily`, and its controls. Their ids read `daily:VERB:DAY:LANGUAGE:STROKES`.
import { PermissionFlagsBits } from 'discord.js';
import { LANGUAGES } from '../../src/base/language.ts';
import type { Result } from '../../src/base/result.ts';
import { type Control, type Subcommand, subcommand } from '../../src/discord/command.ts';
import type { ControlVisit, Visit } from '../../src/discord/visit.ts';
import type { DailyGame, DailyProblem } from '../../src/service/daily.ts';
import type { DailyMove } from '../../src/service/daily-rules.ts';
import { dailyView, guessForm, sharedView } from '../../src/views/standings/daily.ts';
import { oneOf } from '../opening.ts';

export const daily: Subcommand = { definition: subcommand('daily', 'daily.command'), run: open };

export const dailyControls: Control = {
  name: 'daily',
  async run(visit, [verb, dayText = '', language, strokes]) {
    if (verb === 'play') return open(visit);
    if (!/^\d{1,6}$/.test(dayText)) return visit.refuse({ code: 'stale' });
    const { interaction } = visit;
    const day = Number(dayText);
    visit.language = oneOf(LANGUAGES, language) ?? visit.language;

    if (verb === 'share') return share(visit, day);
    if (verb === 'pass') return move(visit, day, { type: 'pass', strokes: Number(strokes) });
    if (interaction.isModalSubmit()) {
      const text = interaction.fields.getTextInputValue('text');
      return move(visit, day, { type: 'guess', text, language: visit.language });
    }
    if (visit.bot.daily.isOver(day)) return refuse(visit, 'dayOver');
    await visit.showForm(guessForm(visit.say, interaction.customId));
  },
};

async function open(visit: Visit): Promise<void> {
  await visit.think();
  await show(visit, 'reply', await visit.bot.daily.open(visit.actor.id, visit.interaction.guildId));
}

async function move(visit: ControlVisit, day: number, made: DailyMove): Promise<void> {
  await visit.acknowledge();
  await show(visit, 'update', await visit.bot.daily.move(visit.actor.id, day, made));
}

function show(visit: Visit, how: 'reply' | 'update', game: Result<DailyGame, DailyProblem>): Promise<void> {
  if (!game.ok) return refuse(visit, game.problem);
  return visit[how](dailyView(visit.language, game.value, visit.interaction.inGuild()));
}

async function share(visit: ControlVisit, day: number): Promise<void> {
  const { guildId, channel, memberPermissions } = visit.interaction;
  if (!guildId) return visit.refuse({ code: 'needsServer' });
  // The daily post may be in a channel that is kept free of chat.
  const needed = channel?.isThread() ? PermissionFlagsBits.SendMessagesInThreads : PermissionFlagsBits.SendMessages;
  if (!memberPermissions?.has(needed)) return refuse(visit, 'readOnly');

  const shared = await visit.bot.daily.share(visit.actor.id, day, guildId, async (play, streak) => {
    const view = sharedView(visit.language, { ...play, streak });
    return (await visit.replyWithOriginal(view, 'public')) !== undefined;
  });
  if (!shared.ok) await refuse(visit, shared.problem);
  else if (!shared.value) await visit.refuse({ code: 'fault' });
}

function refuse(visit: Visit, problem: DailyProblem | 'readOnly'): Promise<void> {
  return visit.refuse(visit.say(`daily.refusal.${problem}`));
}
