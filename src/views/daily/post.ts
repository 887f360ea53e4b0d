import type { Point } from '../../drawing/cell.ts';
import type { Language } from '../../languages/index.ts';
import { renderDailyCard, renderScene } from '../../render/pictures.ts';
import type { Scene } from '../../render/scene.ts';
import { describePicture } from '../alt-text.ts';
import { controlId, row } from '../controls.ts';
import { dayName, placeMark, timestamp } from '../formats.ts';
import { bold, lines, plain } from '../markup.ts';
import { type Names, playerName } from '../standings/names.ts';
import { picture, type View } from '../view.ts';
import { type Say, sayIn } from '../words.ts';
import { dailyTitle, nameIn, playButton, type ShownMotif, strokesNeeded } from './play.ts';

interface Results {
  players: number;
  guessers: number;
  best: readonly { playerId: string; strokes: number }[];
}

/** Of today's motif it has only the crowns. */
export interface ShownBulletin {
  day: number;
  nextAt: number;
  crowns: readonly Point[];
  past: (Results & { day: number; motif: ShownMotif }) | undefined;
}

/** The id of a post's Play button, by which the post is recognised after a restart. */
export function dailyPostId(dueAt: number): string {
  return controlId('daily', 'play', dueAt);
}

export function dailyPostView(language: Language, bulletin: ShownBulletin, names: Names, dueAt: number): View {
  const say = sayIn(language);
  const { day, nextAt, crowns, past } = bulletin;
  const today: Scene = { paper: 'board', points: crowns, strokes: [] };
  const date = past && past.day !== day - 1 ? dayName(language, past.day) : undefined;
  const solved = past && {
    scene: { paper: 'reveal', points: past.motif.points, strokes: past.motif.strokes } as const,
    heading: date ?? say('daily.post.yesterday'),
    name: nameIn(language, past.motif),
  };
  const solution = (name: string): string =>
    date ? say('daily.post.datedSolution', { date, name }) : say('daily.post.solution', { name });
  const alt = lines(
    say('daily.post.alt'),
    describePicture(say, { points: [...crowns], strokes: [] }),
    solved && `${solution(solved.name)} ${describePicture(say, past.motif)}`,
  );
  return {
    content: lines(
      dailyTitle(language, day),
      say('daily.post.invitation', { when: timestamp(nextAt, 'f') }),
      solved && `\n🖼️ ${solution(bold(plain(solved.name)))} ${resultsText(say, past, names)}`,
    ),
    rows: [row(playButton(say, dailyPostId(dueAt)))],
    picture: picture('daily.png', alt, [today, solved], (request) =>
      solved ? renderDailyCard(today, solved, request) : renderScene(today, request),
    ),
  };
}

function resultsText(say: Say, { players, guessers, best }: Results, names: Names): string {
  if (players === 0) return say('daily.post.nobodyPlayed');
  return lines(
    say('daily.post.tally', { guessers, count: players }),
    ...best.map(
      ({ playerId, strokes }, index) =>
        `${placeMark(index + 1)} ${playerName(names, playerId)} ${strokesNeeded(say, strokes)}`,
    ),
  );
}
