// Write the property "fast equals slow". We play each of your cases on a SyncVectorEnv and on a
// batch, both with next-step autoreset. `holds` returns true if every cell, reward and flag is
// exactly the same, taking a flag of 1 for true and 0 for false. Otherwise it returns false.
//
// There are seven flawed batches to catch, with 120 cases. Most go wrong only in one situation, so
// think of all that can happen: to one corridor, to its next episode, and to its neighbour. One is
// right until a walk gets as far as cell 8.
import fc from 'fast-check';

export interface Case {
  length: number; // 2 to 16 cells
  limit: number; // the time limit: 1 to 20 steps
  slip: number; // 0 to 1
  seed: number; // 0 to 1000
  /** Up to 20 steps. Each has an action, 0 or 1, for each of 1 to 3 corridors. */
  actions: number[][];
}

/** What one corridor gave. Each list has an entry for each step. */
export interface Walk<Flag> {
  cells: number[];
  rewards: number[];
  terminated: Flag[];
  truncated: Flag[];
}

/** A walk for each corridor, from each version. */
export interface Outcome {
  slow: Walk<boolean>[];
  fast: Walk<0 | 1>[];
}

// TODO: in these cases no episode ever ends, and that is not all that they leave out.
export const cases: fc.Arbitrary<Case> = fc.record({
  length: fc.constant(10),
  limit: fc.constant(20),
  slip: fc.constant(0),
  seed: fc.nat(1000),
  actions: fc.array(fc.tuple(fc.constantFrom(0, 1)), { maxLength: 5 }),
});

export function holds(given: Case, { slow, fast }: Outcome): boolean {
  // TODO: compare everything.
  return true;
}
