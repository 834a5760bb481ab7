import fc from 'fast-check';

export interface Result {
  status: 'ok' | 'timeout' | 'denied' | 'error';
  /** There when the status is 'ok', and only then. */
  passed?: boolean;
}

export interface Call {
  name: 'run_tests' | 'run_lint';
  /** How long it takes: a whole number from 0 to 1000. */
  ms: number;
  /** What the tool answers. */
  result: Result;
}

export interface Outcome {
  /** What the runtime recorded. */
  trace: { id: string; name: string; result: Result }[];
  /** The world's own record: how many times each call was really executed. */
  executions: number[];
}

const result = fc.oneof(
  fc.record<Result>({ status: fc.constant('ok'), passed: fc.boolean() }),
  fc.record<Result>({ status: fc.constantFrom('timeout', 'denied', 'error') }),
);

// Different times make the race, and different results let us see who won it.
const call = fc.record<Call>({
  name: fc.constantFrom('run_tests', 'run_lint'),
  ms: fc.nat(1000),
  result,
});

export const cases: fc.Arbitrary<Call[]> = fc.array(call, { maxLength: 5 });

export function holds(calls: Call[], outcome: Outcome): boolean {
  const { trace, executions } = outcome;
  // The trace is the runtime's own story. Only the world knows of a call that ran twice.
  const ranOnce = executions.every((times) => times === 1);
  const oneEntryEach = trace.length === calls.length;
  const ownResults = calls.every(({ name, result }, index) => {
    const entry = trace[index];
    return (
      entry?.name === name &&
      entry.result.status === result.status &&
      entry.result.passed === result.passed
    );
  });
  // Asking for 'call-1.1' here would refuse a right runtime that spells its ids differently.
  const idsDiffer = new Set(trace.map(({ id }) => id)).size === trace.length;
  return ranOnce && oneEntryEach && ownResults && idsDiffer;
}
