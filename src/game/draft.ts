import type { Game } from './game.ts';

/**
 * A copy for the handlers to edit. It shares what is only ever replaced: the history, and the items of lists, such as
 * points, strokes and guesses. Copying those too costs a crowded bot a twentieth of its time.
 */
export function draftOf(game: Game): Game {
  return { ...copy(game), players: game.players.map(copy), history: game.history };
}

function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.slice() as Value;
  const draft = { ...value };
  for (const key in draft) draft[key] = copy(draft[key]);
  return draft;
}
