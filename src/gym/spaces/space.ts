import { brief } from '../../text/brief.ts';
import { Rng } from '../random/rng.ts';
import type { Seed } from '../random/seed-sequence.ts';

/** A set of valid actions or observations. Any object with these methods will do. */
export interface Space<T = unknown> {
  contains(value: unknown): boolean;
  sample(): T;
  seed?(seed?: Seed | null): unknown;
}

/** A space draws from a generator of its own, so sampling never disturbs the environment's. */
export abstract class SeededSpace<T> implements Space<T> {
  // Truly private, so that two equal spaces stay equal in a test whatever they have drawn.
  #rng: Rng | undefined;

  abstract contains(value: unknown): boolean;
  abstract sample(): T;

  seed(seed?: Seed | null): void {
    this.#rng = new Rng(seed);
  }

  protected get rng(): Rng {
    this.#rng ??= new Rng();
    return this.#rng;
  }
}

/** A space's name for a message: its own, or else its fields. */
export function nameOf(space: object): string {
  const hasOwnName = typeof space.toString === 'function' && space.toString !== {}.toString;
  if (hasOwnName) return String(space);
  const fields = Object.entries(space).filter(([, field]) => !/function|object/.test(typeof field));
  return brief(Object.fromEntries(fields));
}
