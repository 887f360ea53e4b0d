import { command, described, group, type Subcommand, subcommand } from '../src/discord/command.ts';
import { commandMove, gameHere, showSheet } from './table.ts';

const sheet: Subcommand = {
  definition: subcommand('sheet', 'commands.sheet'),
  async run(visit) {
    const game = await gameHere(visit);
    if (game) await showSheet(visit, game);
  },
};

const ready: Subcommand = {
  definition: subcommand('ready', 'commands.ready'),
  run: (visit) => commandMove(visit, { type: 'ready' }),
};

const claim: Subcommand = {
  definition: subcommand('claim', 'commands.claim'),
  run: (visit) => commandMove(visit, { type: 'claim' }),
};

const giveUp: Subcommand = {
  definition: subcommand('give-up', 'commands.giveUp'),
  run: (visit) => commandMove(visit, { type: 'giveUp' }),
};

const accept: Subcommand = {
  definition: subcommand('accept', 'commands.accept').addUserOption((option) =>
    described(option, 'player', 'commands.option.player').setRequired(true),
  ),
  run: (visit) =>
    commandMove(visit, { type: 'accept', guess: { playerId: visit.interaction.options.getUser('player', true).id } }),
};

const choose: Subcommand = {
  definition: subcommand('choose', 'commands.choose').addStringOption((option) =>
    described(option, 'word', 'commands.option.word').setRequired(true),
  ),
  run: (visit) => commandMove(visit, { type: 'choose', word: visit.interaction.options.getString('word', true) }),
};

const trace: Subcommand = {
  definition: subcommand('trace', 'commands.trace').addStringOption((option) =>
    described(option, 'path', 'commands.option.path').setRequired(true),
  ),
  run: (visit) => commandMove(visit, { type: 'trace', path: visit.interaction.options.getString('path', true) }),
};

export const king = group(command('king', 'commands.king'), [sheet, ready, claim, giveUp, accept, choose, trace]);
