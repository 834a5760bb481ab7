import { Rng } from '../../../gym/random/rng.ts';

/**
 * Stands in for `Math.random` while one instance is being called. So two instances can be given
 * the same global luck or different luck, on purpose, and a failure that needs luck replays.
 */
export class Chance {
  /** Whether the latest call drew from it. */
  wasUsed = false;
  #seed = 0;
  #rng: Rng | undefined;

  readonly #random = (): number => {
    this.wasUsed = true;
    this.#rng ??= new Rng(this.#seed);
    return this.#rng.random();
  };

  restart(chance: number, stage: number): this {
    this.#seed = chance * 1024 + stage;
    this.#rng = undefined;
    return this;
  }

  during<T>(call: () => T): T {
    const real = Math.random;
    this.wasUsed = false;
    Math.random = this.#random;
    try {
      return call();
    } finally {
      Math.random = real;
    }
  }
}
