import { button, controlId, row } from '../controls.ts';
import type { Row } from '../view.ts';

/** Pages count from 1. */
export interface Paging {
  page: number;
  pages: number;
}

/** Its buttons' ids are the given one, then the page, then a word that keeps them apart. */
export function pagerRows(id: string, { page, pages }: Paging): Row[] {
  if (pages === 1) return [];
  const turn = (name: string, emoji: string, to: number): ReturnType<typeof button> =>
    button(controlId(id, to, name), '', { emoji, disabled: to === page });
  return [
    row(
      turn('first', '⏮️', 1),
      turn('previous', '⬅️', Math.max(1, page - 1)),
      turn('next', '➡️', Math.min(pages, page + 1)),
      turn('last', '⏭️', pages),
    ),
  ];
}
