// Write the budget invariant. Every final here is honest, and is accepted. A loop is right if:
//
// - it returns, and does not throw;
// - it plays at most maxSteps turns;
// - its trace is exactly the turns that were played;
// - its status is 'success' if the last turn played is a final;
// - otherwise its status is 'budget_exhausted', and it has played exactly maxSteps turns. There is
//   one exception: right after a 'denied' it is free to stop as 'rejected' instead.
//
// `holds` returns true if the outcome keeps all five rules, and false if it does not. There are ten
// flawed loops to catch, and some go wrong only at a boundary or in a long run.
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

// TODO: no run here ever uses up its budget, so any property about that would be vacuous.
export const cases: fc.Arbitrary<Case> = fc.record<Case>({
  maxSteps: fc.constant(8),
  turns: fc.constant(['ok', 'final']),
});

export function holds(given: Case, outcome: Outcome): boolean {
  // TODO: state the five rules.
  return true;
}
