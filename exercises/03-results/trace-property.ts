// A case is a list of up to 10 parallel calls. A runtime starts them together, and records a trace.
// It is right if:
//
// - each call is executed exactly once;
// - the trace has one entry for each call and no more, in the order of the list;
// - each entry has its call's name, and its call's result unchanged;
// - no two entries have the same id. How an id is spelled is up to the runtime.
//
// `holds` returns true if the outcome keeps all four rules, and false if it does not. There are seven
// flawed runtimes to catch. You need no scheduler: calls finish in order of `ms`, so vary that.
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
  /** The world's own record: for each call in the list, how many times it was really executed. */
  executions: number[];
}

// TODO: these calls are all alike, so a mix-up among them would not show.
const call = fc.record<Call>({
  name: fc.constant('run_tests'),
  ms: fc.constant(10),
  result: fc.constant({ status: 'ok', passed: true }),
});

export const cases: fc.Arbitrary<Call[]> = fc.array(call, { maxLength: 5 });

export function holds(calls: Call[], outcome: Outcome): boolean {
  // TODO: state the four rules. Results are copies, so compare their fields, not the objects.
  return true;
}
