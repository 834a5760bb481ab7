import fc from 'fast-check';

/** A final, or a tool call that has this result. */
export type Turn = 'ok' | 'timeout' | 'denied' | 'final';

export interface Case {
  /** A whole number from 0 to 20. */
  maxSteps: number;
  /** What happens each time that the policy is asked: up to 20 turns, and 'ok' for ever after. */
  turns: Turn[];
}

export interface Outcome {
  /** The world's own record: the turns that really took place, in order. */
  played: Turn[];
  /** What the loop returned, or null if it threw. The trace is shortened to its turns. */
  returned: { status: 'success' | 'rejected' | 'budget_exhausted'; trace: Turn[] } | null;
}

// Small budgets and short scripts, so that 0, and a final on the very last step, come up often.
// A script with no final runs on to the end of its budget, which makes the long runs.
export const cases: fc.Arbitrary<Case> = fc.record({
  maxSteps: fc.nat(12),
  turns: fc.array(fc.constantFrom<Turn>('ok', 'timeout', 'denied', 'final'), { maxLength: 6 }),
});

export function holds(given: Case, outcome: Outcome): boolean {
  const { played, returned } = outcome;
  if (returned === null) return false;
  if (played.length > given.maxSteps) return false;
  // Compare with the world's record. A trace of the right length can still tell the wrong story.
  if (returned.trace.join() !== played.join()) return false;

  const last = played.at(-1);
  if (last === 'final') return returned.status === 'success';
  if (last === 'denied' && returned.status === 'rejected') return true;
  // Without the second half, a loop that gave up at once would pass.
  return returned.status === 'budget_exhausted' && played.length === given.maxSteps;
}
