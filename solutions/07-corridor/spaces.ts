/** The `n` whole numbers from `start` up: new Discrete(3, { start: -1 }) holds -1, 0 and 1. */
export class Discrete {
  readonly n: number;
  readonly start: number;

  constructor(n: number, { start = 0 } = {}) {
    this.n = n;
    this.start = start;
  }

  contains(value: unknown): boolean {
    // The type comes first, because `>=` would quietly turn '1', true and null into numbers.
    if (typeof value !== 'number' || !Number.isInteger(value)) return false;
    return value >= this.start && value < this.start + this.n;
  }

  sample(random: () => number): number {
    // Rounding to the nearest would give the first and the last only half a share each.
    return this.start + Math.floor(random() * this.n);
  }
}

/** Plain arrays as long as `low`, whose entry i is a number from low[i] to high[i], both included. */
export class Box {
  readonly low: number[];
  readonly high: number[];

  constructor({ low, high }: { low: number[]; high: number[] }) {
    this.low = low;
    this.high = high;
  }

  contains(value: unknown): boolean {
    if (!Array.isArray(value) || value.length !== this.low.length) return false;
    return this.low.every((low, i) => {
      const entry: unknown = value[i];
      const high = this.high[i] as number;
      // Asked as "inside", since NaN is neither below nor above anything.
      return typeof entry === 'number' && entry >= low && entry <= high;
    });
  }

  sample(random: () => number): number[] {
    return this.low.map((low, i) => low + random() * ((this.high[i] as number) - low));
  }
}
