// Write the loop. At each step, counted from 1, give the policy the trace so far.
//
// - If it asks for a tool, run that tool once, and record { step, call_id, decision, result }.
//   The id is 'call-1' at step 1, 'call-2' at step 2, and so on.
// - If it gives a final, record { step, decision }. The run is then over: a 'success' if
//   acceptFinal(trace) says so, and otherwise 'rejected'.
// - After maxSteps steps with no final, it is 'budget_exhausted'. maxSteps may be 0.
//
// Always return the whole trace. Nothing throws in this exercise.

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
  // TODO: ask, act and record, until a final comes or the budget is used up.
  return { status: 'budget_exhausted', trace };
}
