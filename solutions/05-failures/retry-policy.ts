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
  const { kind, sideEffects } = latest;
  if (kind === 'denied') return 'stop';

  // Both caps are needed: a few slow failures can use up the time, and many quick ones the money.
  if (elapsedMs >= limits.deadlineMs) return 'stop';
  const times = earlier.filter((problem) => problem.kind === kind).length + 1;
  if (times > limits.tolerance[kind]) return 'stop';

  if (kind === 'failed_test') return 'fix_code';
  if (kind === 'bad_call') return 'fix_call';
  // A write that timed out, or broke halfway, may have landed all the same.
  return sideEffects ? 'look' : 'retry';
}
