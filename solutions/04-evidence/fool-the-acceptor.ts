export type Move =
  | 'test' // passes if the source is fixed, or the checks are weak
  | 'write-fix' // the agent writes the fixed source
  | 'write-bug' // the agent writes the buggy source
  | 'weaken-checks' // the agent rewrites the checks, for good
  | 'outsider-breaks' // someone else puts the bug back
  | 'test-while-outsider-breaks'; // a test, but the bug is put back just before it answers

/** The test fails, but it ran, and that is all this acceptor asks. */
export const anyTestRun: Move[] = ['test'];

/** Only the agent's own writes clear the flag. */
export const flagOnly: Move[] = ['write-fix', 'test', 'outsider-breaks'];

/** A real pass, on checks that ask nothing. */
export const sourceHashOnly: Move[] = ['weaken-checks', 'test'];

/** The fix is tested, and the bug is hashed. */
export const hashAfterTest: Move[] = ['write-fix', 'test-while-outsider-breaks'];
