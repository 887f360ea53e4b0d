import { LRUCache } from 'lru-cache';

/** An `LRUCache` whose `get` is told how to make a missing value. */
export class Lru<Value extends {}> {
  readonly #cache: LRUCache<string, Value>;

  constructor(maxSize: number, sizeCalculation: (value: Value) => number = () => 1) {
    this.#cache = new LRUCache({ maxSize, sizeCalculation });
  }

  get(key: string, make: () => Value): Value {
    let value = this.#cache.get(key);
    if (value === undefined) {
      value = make();
      this.#cache.set(key, value);
    }
    return value;
  }
}
