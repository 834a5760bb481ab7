/** Time, passed in, so that a test can live through an hour in a microsecond. */
export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `ring` in `ms` milliseconds, unless the function that it returns is called first. */
  after(ms: number, ring: () => void): () => void;
}

// setTimeout rings at once for any longer delay than this, which is about 25 days.
const LONGEST_DELAY = 2 ** 31 - 1;

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms, ring) {
    const timer = setTimeout(ring, Math.min(ms, LONGEST_DELAY));
    return () => clearTimeout(timer);
  },
};
