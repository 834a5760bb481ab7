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
  // All of the state lives in here, so that no run can use the evidence of another.
  const trace: Entry[] = [];
  let verifiedHash: string | undefined;

  try {
    for (let step = 1; step <= maxSteps; step++) {
      const decision = await policy.next([...trace]);

      if (decision.kind === 'final') {
        trace.push({ step, decision });
        // Hash now, after the decision: the workspace can change while the policy thinks.
        const isVerified = verifiedHash === (await tools.digest());
        return { status: isVerified ? 'success' : 'rejected', trace };
      }

      // Before the call, because a write that times out or throws may have landed too.
      if (decision.name === 'replace_file') verifiedHash = undefined;
      const result = await execute(tools, decision.name, decision.arguments);
      trace.push({ step, call_id: `call-${step}`, decision, result });

      // 'ok' says only that the tool worked. And only the tool knows which hash it tested.
      if (decision.name === 'run_tests' && result.passed) verifiedHash = result.source_hash;
      // A policy that asks for what it must not have gets no second try. It hears of all else.
      if (result.status === 'denied') return { status: 'rejected', trace };
    }
    return { status: 'budget_exhausted', trace };
  } catch {
    // The policy threw. The steps before that are still worth reading.
    return { status: 'error', trace };
  }
}

/** Turns a throw into a result, so that every call has one and the policy can react to it. */
async function execute(tools: Run['tools'], name: string, args: unknown): Promise<Result> {
  try {
    return await tools.execute(name, args);
  } catch (thrown) {
    return { status: 'error', message: thrown instanceof Error ? thrown.message : String(thrown) };
  }
}
