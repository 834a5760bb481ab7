// Write the check that tells right acceptors from flawed ones. A case is a list of up to 12 moves,
// which starts on the buggy source and is followed by a final. An acceptor is right if:
//
// - it accepts only when the checks were not weakened, and some test passed on finalHash (any
//   test, not only the latest, and whatever came after it);
// - it does accept when the last move is a 'test' that passed, and the checks were not weakened.
//
// In every other case it may say either. `holds` returns true if the outcome keeps both rules, and
// false if it does not. There are six flawed acceptors to catch.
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

// TODO: a bug that these cases never provoke cannot be caught.
export const cases: fc.Arbitrary<Move[]> = fc.array(fc.constantFrom<Move>('test', 'write-fix'), {
  maxLength: 2,
});

export function holds(moves: Move[], outcome: Outcome): boolean {
  // TODO: state both rules.
  return true;
}
