// What people call an emoji where Unicode's name says something narrower or stiffer: 🌷 is a flower too.
// The emoji, then the names in English, French and German. Model-written.
export const EVERYDAY_NAMES: [string, string, string, string][] = [
  ['🏠🏡', 'house, home', 'maison', 'Haus'],
  ['🌳🌲', 'tree', 'arbre', 'Baum'],
  ['🌷🌸🌹🌺🌻🌼', 'flower', 'fleur', 'Blume'],
];
