// Step `count` corridors at once, with exactly the results of a SyncVectorEnv of them.
//
// - A corridor starts in cell 0. Action 0 is left and 1 is right, and the wall stops it at 0.
//   Reaching cell length - 1 pays 1 and terminates. Any other step pays -0.1.
// - An episode's step number `limit` is truncated, also if it terminates.
// - Autoreset is next-step: the step after an end ignores its action, and gives cell 0, reward 0
//   and both flags 0. It is no step of the new episode.
// - reset(seed) starts every corridor afresh, at any moment, and gives corridor i the generator
//   new Rng(seed + i). Each real step draws random() from it once, and goes the other way if the
//   draw is below `slip`. An autoreset draws nothing, and keeps the generator.
// - Every step returns the same result, holding the same four typed arrays.
//
// `length` and `limit` can be in the hundreds.
import { Rng } from 'looplab/gym';

export interface Rules {
  count: number;
  length: number;
  limit: number;
  slip: number;
}

/** Each is indexed by corridor. A flag is 0 or 1. */
export type Result = [
  cells: Int32Array,
  rewards: Float64Array,
  terminated: Uint8Array,
  truncated: Uint8Array,
];

export function makeBatch({ count, length, limit, slip }: Rules) {
  const cells = new Int32Array(count);
  const rewards = new Float64Array(count);
  const terminated = new Uint8Array(count);
  const truncated = new Uint8Array(count);
  const result: Result = [cells, rewards, terminated, truncated];
  // TODO: what else must be remembered about each corridor?

  return {
    reset(seed: number): Int32Array {
      // TODO
      return cells;
    },
    step(actions: Uint8Array): Result {
      // TODO: one loop over the corridors, which makes no array and no object.
      return result;
    },
  };
}
