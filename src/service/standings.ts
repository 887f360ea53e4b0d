import type { Store } from '../store/store.ts';
import type { Basics } from './services.ts';

export class Standings {
  constructor(
    readonly store: Store,
    readonly basics: Basics,
  ) {}
}
