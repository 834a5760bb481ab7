export type Decision = { kind: 'tool'; name: string } | { kind: 'final' };

export interface Result {
  status: 'ok' | 'timeout' | 'error';
}

export interface Entry {
  step: number;
  decision: Decision;
  result?: Result;
}

export interface Parts {
  policy: { next(history: Entry[]): Promise<Decision> };
  tools: { execute(name: string): Promise<Result> };
  acceptFinal(trace: Entry[]): boolean;
  maxSteps?: number;
}

export interface Outcome {
  status: 'success' | 'rejected' | 'budget_exhausted' | 'error';
  trace: Entry[];
}

export async function runLoop({ policy, tools, acceptFinal, maxSteps }: Parts): Promise<Outcome> {
  // `??` replaces only a missing value. `||` would replace 0 as well.
  const budget = maxSteps ?? 8;
  const trace: Entry[] = [];

  // The step goes up in the loop's own header, where no result can skip it.
  for (let step = 1; step <= budget; step++) {
    const decision = await policy.next(trace).catch(() => undefined);
    if (decision === undefined) return { status: 'error', trace };
    if (decision.kind === 'final') {
      trace.push({ step, decision });
      return { status: acceptFinal(trace) ? 'success' : 'rejected', trace };
    }
    // A broken tool is news for the policy, which may know another way.
    const result = await tools.execute(decision.name).catch((): Result => ({ status: 'error' }));
    trace.push({ step, decision, result });
  }
  // Running out is an ordinary ending, and the one whose trace is most needed.
  return { status: 'budget_exhausted', trace };
}
