// This loop is right while all goes well. Make it always resolve, with the trace so far.
//
// - The budget is maxSteps, which may be 0. It is 8 if maxSteps is left out.
// - Every decision costs one step and gets one entry, whatever its result. Steps count from 1.
// - When the budget is used up with no final, the status is 'budget_exhausted'.
// - If a tool throws, its result is exactly { status: 'error' }, and the run goes on.
// - If the policy throws, the run ends as 'error'. It made no decision, so that adds no entry.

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
  // TODO: each of the five rules is broken somewhere below.
  const budget = maxSteps || 8;
  const trace: Entry[] = [];
  let step = 1;
  while (step <= budget) {
    const decision = await policy.next(trace);
    if (decision.kind === 'final') {
      trace.push({ step, decision });
      return { status: acceptFinal(trace) ? 'success' : 'rejected', trace };
    }
    const result = await tools.execute(decision.name);
    trace.push({ step, decision, result });
    if (result.status !== 'timeout') step++;
  }
  throw new Error('Too many steps.');
}
