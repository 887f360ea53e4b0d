import { type Command, command, described } from '../src/discord/command.ts';
import { gameHere, makeGuess } from './table.ts';

export const guess: Command = {
  definition: command('guess', 'commands.guess').addStringOption((option) =>
    described(option, 'text', 'commands.option.text').setRequired(true),
  ),
  async run(visit) {
    const game = await gameHere(visit);
    if (game) await makeGuess(visit, { gameId: game.id }, visit.interaction.options.getString('text', true));
  },
};
