import { element } from './dom.ts';
import { state } from './state.ts';

const FACES = new Map([
  ['Fox', '🦊'],
  ['Owl', '🦉'],
  ['Bear', '🐻'],
  ['Hare', '🐰'],
]);
const TINTS = 6;

export function avatar({ id, name, bot }: { id: string; name: string; bot?: boolean }): HTMLElement {
  if (bot) return element('img', { class: 'avatar bot', src: '/crown.svg', alt: '' });
  const tint = state.room.seats.findIndex((seat) => seat.id === id) % TINTS;
  const face = FACES.get(name) ?? [...name][0]?.toUpperCase();
  return element('span', { class: `avatar tint-${tint}`, 'aria-hidden': 'true' }, face);
}
