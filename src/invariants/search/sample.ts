import fc from 'fast-check';

const BATCH = 250;

export interface SampleOptions<Case> {
  readonly seed: number;
  readonly runs: number;
  size(value: Case): number;
}

/**
 * `runs` values of an arbitrary. They are made a batch at a time, so that a long search needs no
 * more memory than a short one, and smallest first, so that the first failure is a simple one.
 */
export function* sample<Case>(
  arbitrary: fc.Arbitrary<Case>,
  { seed, runs, size }: SampleOptions<Case>,
): Generator<Case> {
  for (let made = 0; made < runs; made += BATCH) {
    const numRuns = Math.min(BATCH, runs - made);
    const batch = fc.sample(arbitrary, { seed: (seed + made * 104_729) % 2 ** 32, numRuns });
    yield* batch.sort((a, b) => size(a) - size(b));
  }
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
