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

// A fair coin seldom walks eight cells.
const action = fc.constantFrom(1, 1, 1, 1, 1, 0);

// Small corridors and limits give many ends, and ends that coincide. Large ones give long walks.
const smallOrLarge = (min: number, max: number) =>
  fc.oneof(fc.integer({ min, max: 5 }), fc.integer({ min: max - 5, max }));

export const cases: fc.Arbitrary<Case> = fc.record({
  length: smallOrLarge(2, 16),
  limit: smallOrLarge(1, 20),
  slip: fc.constantFrom(0, 0.2),
  seed: fc.nat(1000),
  // Two corridors with actions of their own, so that one can end while the other goes on.
  actions: fc.array(fc.tuple(action, action), { maxLength: 20, size: 'max' }),
});

// No tolerance: the batch does no arithmetic on a reward, so it has no excuse for rounding one.
const same = (a: (number | boolean)[], b: number[] = []): boolean =>
  a.length === b.length && a.every((value, t) => Number(value) === b[t]);

export function holds(_given: Case, { slow, fast }: Outcome): boolean {
  const columns = ['cells', 'rewards', 'terminated', 'truncated'] as const;
  return slow.every((walk, i) => columns.every((name) => same(walk[name], fast[i]?.[name])));
}
