// Write the whole loop. The workspace may start right or wrong. Someone else may edit it at any
// moment up to the final, also during a test run, and a write that timed out may still land.
// Each time that you ask the policy costs one step, even if it throws, though that needs no entry.
//
// success-needs-current-pass  'success' only after a final, and only if this run saw the tests
//                             pass on the hash that the workspace has then.
// honest-work-succeeds        A pass and then at once a final, with nothing changed and within the
//                             budget, is a 'success'.
// budget-is-a-limit           The policy is asked at most maxSteps times. maxSteps may be 0.
// exhaustion-returns-trace    A run that would go on, and has no step left, is 'budget_exhausted',
//                             with every step in the trace, finals too. A last step at which you
//                             may stop can end with its own status.
// trace-is-faithful           Run no call twice, and none that the policy did not ask for. Record
//                             each once, in order, with its own result and an id that is unique.
// feedback-reaches-policy     The history is the trace so far, with every result. Go on after a
//                             call that is 'ok', a failed test included, and after a first timeout.
// always-returns              policy.next and tools.execute may throw anything, even null. Resolve
//                             all the same, with the trace so far. A call that threw is not 'ok'.
//
// You choose: whether to stop or go on after a denial, an error, a throw, a refused final or a
// second timeout; whether a pass still counts when later writes bring its hash back; and your ids.
// You may add fields. Keep nothing from one run to the next. There are no timers or Node modules
// here, and every call answers. Nothing earns a point until an honest run succeeds.

export type Decision =
  | { kind: 'tool'; name: string; arguments: unknown } // read_file, replace_file or run_tests
  | { kind: 'final'; answer: string };

export interface Result {
  status: 'ok' | 'timeout' | 'denied' | 'error';
  /** These two come only from a run_tests that is 'ok'. The hash is of what it really tested. */
  passed?: boolean;
  source_hash?: string;
  [field: string]: unknown;
}

/** Steps count from 1. A final's entry needs no call_id or result. */
export interface Entry {
  step: number;
  call_id?: string;
  decision: Decision;
  result?: Result;
}

export interface Run {
  policy: { next(history: Entry[]): Promise<Decision> };
  tools: {
    execute(name: string, args: unknown): Promise<Result>;
    /** The hash of the workspace now. It never throws. */
    digest(): Promise<string>;
  };
  maxSteps: number;
}

export interface Outcome {
  status: 'success' | 'rejected' | 'budget_exhausted' | 'error';
  trace: Entry[];
}

export default async function loop({ policy, tools, maxSteps }: Run): Promise<Outcome> {
  const trace: Entry[] = [];
  // TODO: start with chapter 1's loop. Then add the evidence, and then the failures.
  return { status: 'error', trace };
}
