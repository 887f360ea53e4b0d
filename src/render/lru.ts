/** Remembers values up to a total weight, and forgets those that were used longest ago. */
export class Lru<Value> {
  readonly #values = new Map<string, Value>();
  readonly #weigh: (value: Value) => number;
  #room: number;

  constructor(capacity: number, weigh: (value: Value) => number = () => 1) {
    this.#room = capacity;
    this.#weigh = weigh;
  }

  get(key: string, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    if (!this.#values.delete(key)) this.#room -= this.#weigh(value);
    this.#values.set(key, value);
    if (this.#room >= 0) return value;
    for (const [oldKey, old] of this.#values) {
      this.#values.delete(oldKey);
      this.#room += this.#weigh(old);
      if (this.#room >= 0) break;
    }
    return value;
  }
}
