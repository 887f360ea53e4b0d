import { parseCells } from '../drawing/cell.ts';
import { parseStrokes } from '../drawing/notation.ts';
import type { Drawing } from '../drawing/stroke.ts';
import { renderReplay, renderTrace } from '../render/pictures.ts';
import type { Scene } from '../render/scene.ts';
import { button, controlId, row } from './controls.ts';
import { bold, dotted, lines } from './markup.ts';
import { type Picture, picture, scenePicture, type View } from './view.ts';
import type { Say } from './words.ts';

export const HELP_PAGES = ['coop', 'styles', 'teams', 'artist', 'party', 'drawing', 'more'] as const;
export type HelpPage = (typeof HELP_PAGES)[number];

const TABS_A_ROW = 4;

export function helpView(say: Say, page: HelpPage): View {
  const tabs = HELP_PAGES.map((name) =>
    button(controlId('help', name), say(`help.tab.${name}`), { style: name === page ? 'primary' : 'plain' }),
  );
  return {
    content: lines(`👑 ${bold(dotted('Eight Crowns', say(`help.tab.${page}`)))}`, say(`help.${page}`)),
    rows: [row(...tabs.slice(0, TABS_A_ROW)), row(...tabs.slice(TABS_A_ROW))],
    picture: illustration(say, page),
  };
}

// The examples are drawn for the help alone, so that it spoils no motif of the deck.
function illustration(say: Say, page: HelpPage): Picture {
  const alt = say('help.alt');
  const flask = example('G2 I2 I5 L10 D10 G5 F7 J7', '1-2-3-4-5-6-1, wave 7 8');
  const board: Scene = { paper: 'board', ...flask, newest: 1 };
  switch (page) {
    case 'coop':
    case 'party':
      return scenePicture('help.png', alt, { ...board, strokes: flask.strokes.slice(0, 4) });
    case 'styles': {
      const { points } = example('G2 I3 A7 L9 D10 O5 O7 O10', '1-2');
      return scenePicture('help.png', alt, { paper: 'sheet', points, strokes: [], guide: flask, isUnlabelled: true });
    }
    case 'teams': {
      const scores = [
        { name: say('game.team.gold'), points: 3, isKing: true },
        { name: say('game.team.silver'), points: 2 },
      ];
      return scenePicture('help.png', alt, { ...board, scores });
    }
    case 'artist': {
      const outline = [...flask.points.slice(0, 6), ...flask.points.slice(0, 1)];
      const trace = { scene: { ...board, points: [], strokes: [] }, lines: [outline], pencil: false };
      return picture('help.gif', alt, page, (request) => renderTrace(trace, request));
    }
    case 'drawing': {
      const orders = 'arc 1 2 up, 1-2, ring 3, dot 4, wave 5 6, zigzag 6 7, circle 7 8';
      return scenePicture('help.png', alt, { paper: 'board', ...example('B4 G4 J3 N3 A9 F9 K9 O9', orders) });
    }
    case 'more':
      return picture('help.gif', alt, page, (request) => renderReplay(board, request));
  }
}

function example(cells: string, orders: string): Drawing {
  const points = parseCells(cells);
  const strokes = points.ok ? parseStrokes(orders, points.value) : points;
  if (!points.ok || !strokes.ok) throw new SyntaxError(`The help's example is faulty: ${orders}`);
  return { points: points.value, strokes: strokes.value };
}
