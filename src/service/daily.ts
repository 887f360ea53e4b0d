import type { Store } from '../store/store.ts';
import type { Basics } from './services.ts';

export class Daily {
  constructor(
    readonly store: Store,
    readonly basics: Basics,
  ) {}
}
