import { type Command, command, described } from '../src/discord/command.ts';
import { commandMove } from './table.ts';

export const draw: Command = {
  definition: command('draw', 'commands.draw').addStringOption((option) =>
    described(option, 'orders', 'commands.option.orders').setRequired(true),
  ),
  run: (visit) => commandMove(visit, { type: 'draw', orders: visit.interaction.options.getString('orders', true) }),
};
