export type Decision =
  { kind: 'tool'; name: string; arguments: unknown } | { kind: 'final'; answer: string };

export interface Entry {
  step: number;
  call_id?: string;
  decision: Decision;
  result?: unknown;
}

export interface Parts {
  policy: { next(history: Entry[]): Promise<Decision> };
  tools: { execute(name: string, args: unknown): Promise<unknown> };
  acceptFinal(trace: Entry[]): boolean;
  maxSteps: number;
}

export interface Outcome {
  status: 'success' | 'rejected' | 'budget_exhausted';
  trace: Entry[];
}

export async function runLoop({ policy, tools, acceptFinal, maxSteps }: Parts): Promise<Outcome> {
  const trace: Entry[] = [];
  for (let step = 1; step <= maxSteps; step++) {
    const decision = await policy.next(trace);

    if (decision.kind === 'final') {
      trace.push({ step, decision });
      // The policy only claims to be done. The acceptor decides.
      return { status: acceptFinal(trace) ? 'success' : 'rejected', trace };
    }
    const result = await tools.execute(decision.name, decision.arguments);
    trace.push({ step, call_id: `call-${step}`, decision, result });
  }
  return { status: 'budget_exhausted', trace };
}
