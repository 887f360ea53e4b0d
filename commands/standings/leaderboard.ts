import { type Control, type Subcommand, subcommand } from '../../src/discord/command.ts';
import type { Visit } from '../../src/discord/visit.ts';
import { PERIODS, type Period } from '../../src/service/standings.ts';
import { leaderboardView } from '../../src/views/standings/leaderboard.ts';
import { oneOf } from '../opening.ts';

export const leaderboard: Subcommand = {
  definition: subcommand('leaderboard', 'standings.command.leaderboard'),
  run: (visit) => show(visit, 'week', 1),
};

export const leaderboardPages: Control = {
  name: 'leaderboard',
  run: (visit, [period, page]) => show(visit, oneOf(PERIODS, period) ?? 'week', Number(page)),
};

async function show(visit: Visit, period: Period, page: number): Promise<void> {
  const { guildId, user } = visit.interaction;
  if (!guildId) return visit.refuse({ code: 'needsServer' });
  await visit.update(leaderboardView(visit.say, await visit.bot.standings.leaderboard(guildId, user.id, period, page)));
}
