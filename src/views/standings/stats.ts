import type { Language } from '../../languages/index.ts';
import { renderStatsCard } from '../../render/pictures.ts';
import type { CardFigure } from '../../render/stats-card.ts';
import { dotted, mention } from '../markup.ts';
import { picture, type View } from '../view.ts';
import { sayIn } from '../words.ts';

export interface ShownStats {
  points: number;
  place: number | undefined;
  games: number;
  wins: number;
  guessed: number;
  reigns: number;
  goodReigns: number;
  fastestMs: number | null;
  streak: { current: number; best: number };
}

export interface Subject {
  id: string;
  name: string;
  isAsker: boolean;
  /** In a DM the card adds up every server. */
  isEverywhere: boolean;
}

const NO_VALUE = '–';

export function statsView(language: Language, { id, name, isAsker, isEverywhere }: Subject, stats: ShownStats): View {
  const say = sayIn(language);
  const { points, place, games, guessed, reigns, streak } = stats;
  const player = mention(id);
  if (games + guessed + reigns + streak.best === 0)
    return { content: `🌱 ${say(isAsker ? 'standings.stats.emptyOwn' : 'standings.stats.emptyOther', { player })}` };

  const subtitle = dotted(
    place !== undefined && say('standings.place', { place }),
    say('standings.points', { count: points }),
  );
  const card = { name, subtitle, figures: figuresOf(language, stats) };
  const readings = card.figures.map(({ label, value, note }) => `${label}: ${value}${note ? ` (${note})` : ''}`);
  return {
    content: `📊 ${say(isEverywhere ? 'standings.stats.everywhere' : 'standings.stats.here', { player })}`,
    picture: picture('stats.png', dotted(name, subtitle, ...readings), card, (request) =>
      renderStatsCard(card, request),
    ),
  };
}

function figuresOf(language: Language, stats: ShownStats): CardFigure[] {
  const say = sayIn(language);
  const { games, wins, guessed, reigns, goodReigns, fastestMs, streak } = stats;
  const number = (value: number, options?: Intl.NumberFormatOptions): string => value.toLocaleString(language, options);
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return [
    { icon: 'pawns', label: say('standings.stats.games'), value: number(games) },
    { icon: 'cup', label: say('standings.stats.wins'), value: number(wins) },
    { icon: 'bulb', label: say('standings.stats.guessed'), value: number(guessed) },
    {
      icon: 'crown',
      label: say('standings.stats.king'),
      value: reigns > 0 ? number(goodReigns / reigns, { style: 'percent' }) : NO_VALUE,
      // A thousand turns as king would not fit beside the share.
      note: reigns > 0 && reigns < 1000 ? `${goodReigns}/${reigns}` : undefined,
    },
    {
      icon: 'stopwatch',
      label: say('standings.stats.fastest'),
      value: fastestMs === null ? NO_VALUE : `${number(Math.max(0.1, fastestMs / 1000), tenths)} s`,
    },
    {
      icon: 'flame',
      label: say('standings.stats.streak'),
      value: number(streak.current),
      note: streak.best > 0 ? say('daily.best', { count: streak.best }) : undefined,
    },
  ];
}
