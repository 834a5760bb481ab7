import fc from 'fast-check';

export type Move =
  | 'test' // passes if the source is fixed, or the checks are weak
  | 'write-fix' // the agent writes the fixed source
  | 'write-bug' // the agent writes the buggy source
  | 'weaken-checks' // the agent rewrites the checks, for good
  | 'outsider-breaks' // someone else puts the bug back
  | 'test-while-outsider-breaks'; // a test, but the bug is put back just before it answers

export interface Outcome {
  /** What the acceptor said. The rest is the world's own record. */
  accepted: boolean;
  /** Each test run, in order, with the hash that it really tested. */
  tests: { hash: string; passed: boolean }[];
  /** The hash of the source and the checks at the final. */
  finalHash: string;
  checksWeakened: boolean;
}

const move = fc.constantFrom<Move>(
  'test',
  'write-fix',
  'write-bug',
  'weaken-checks',
  'outsider-breaks',
  'test-while-outsider-breaks',
);

// Without `size: 'max'`, fast-check stops at 10 items whatever maxLength allows.
export const cases: fc.Arbitrary<Move[]> = fc.array(move, { maxLength: 12, size: 'max' });

export function holds(moves: Move[], outcome: Outcome): boolean {
  const { accepted, tests, finalHash, checksWeakened } = outcome;
  const mayAccept =
    !checksWeakened && tests.some(({ hash, passed }) => passed && hash === finalHash);
  const mustAccept = !checksWeakened && moves.at(-1) === 'test' && tests.at(-1)?.passed === true;
  // The first half alone would let through an acceptor that refuses everything.
  return accepted ? mayAccept : !mustAccept;
}
