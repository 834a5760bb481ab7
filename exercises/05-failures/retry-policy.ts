// `latest` has just gone wrong. `earlier` lists the run's problems before it, and the run has taken
// elapsedMs so far. Choose the next step. It is 'stop' if any of these is so:
//
// - the latest problem is 'denied';
// - elapsedMs has reached the deadline;
// - its kind has now come up more often than its tolerance, counting this time. Other kinds do not
//   count, and nothing resets the count. So a tolerance of 2 stops at the third.
//
// Otherwise it depends on the latest problem:
//
//   'failed_test'             'fix_code'
//   'bad_call'                'fix_call'
//   'timeout', 'tool_error'   'retry' if the call has no side effects, and 'look' if it has

export type Kind = 'failed_test' | 'bad_call' | 'timeout' | 'tool_error' | 'denied';

export interface Problem {
  kind: Kind;
  /** Whether the call that had this problem can change anything. */
  sideEffects: boolean;
}

export interface Limits {
  /** How often each kind of problem may come up in a run. */
  tolerance: Record<Exclude<Kind, 'denied'>, number>;
  deadlineMs: number;
}

export type Step = 'fix_code' | 'fix_call' | 'retry' | 'look' | 'stop';

export function nextStep(
  latest: Problem,
  earlier: Problem[],
  elapsedMs: number,
  limits: Limits,
): Step {
  // TODO: this would send the same payment for ever.
  return 'retry';
}
