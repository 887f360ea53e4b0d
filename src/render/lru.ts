import { LRUCache } from 'lru-cache';

/** An `LRUCache` whose `get` is told how to make a missing value. */
export class Lru<Value extends {}> {
  readonly #cache: LRUCache<string, Value, () => Value>;

  constructor(maxSize: number, sizeCalculation: (value: Value) => number = () => 1) {
    this.#cache = new LRUCache({ maxSize, sizeCalculation, memoMethod: (_key, _stale, { context }) => context() });
  }

  get(key: string, make: () => Value): Value {
    return this.#cache.memo(key, { context: make });
  }
}
