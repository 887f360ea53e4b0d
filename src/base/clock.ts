/** The time that games run on. Tests hand in one that they can wind forward. */
export interface Clock {
  now(): number;
  /** Calls back at that time. Returns a function that calls it off. */
  at(time: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, callback) {
    const timer = setTimeout(callback, Math.max(0, time - Date.now()));
    return () => clearTimeout(timer);
  },
};
