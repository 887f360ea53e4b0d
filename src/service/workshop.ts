import type { Store } from '../store/store.ts';
import type { Basics } from './services.ts';

export class Workshop {
  constructor(
    readonly store: Store,
    readonly basics: Basics,
  ) {}
}
