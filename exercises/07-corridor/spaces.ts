// Write two spaces. In both:
//
// - `contains` takes any value at all, returns true or false, and never throws.
// - `sample` returns a value of the space. All its chance comes from `random`, which gives a number
//   from 0 up to, but never, 1.

/** The `n` whole numbers from `start` up: new Discrete(3, { start: -1 }) holds -1, 0 and 1. */
export class Discrete {
  readonly n: number;
  readonly start: number;

  constructor(n: number, { start = 0 } = {}) {
    this.n = n;
    this.start = start;
  }

  contains(value: unknown): boolean {
    return true; // TODO
  }

  /** Each of the `n` numbers is equally likely. */
  sample(random: () => number): number {
    return this.start; // TODO
  }
}

/** Plain arrays as long as `low`, whose entry i is a number from low[i] to high[i], both included. */
export class Box {
  readonly low: number[];
  readonly high: number[];

  /** The bounds are finite, and no low is above its high. */
  constructor({ low, high }: { low: number[]; high: number[] }) {
    this.low = low;
    this.high = high;
  }

  contains(value: unknown): boolean {
    return true; // TODO
  }

  /** A new array. Each entry gets a draw of its own, spread evenly between its bounds. */
  sample(random: () => number): number[] {
    return [...this.low]; // TODO
  }
}
