export interface Lab {
  /** `size` is how many characters the file has, or null if there is no such file. */
  read(path: string): { text: string; size: number | null };
  /** Where the source file really is, or null if it is nowhere. */
  find(): string | null;
  write(path: string, content: string): void;
  test(): boolean;
  /** The fixed source, given the whole of the old one. It is not a tool, and costs no step. */
  patch(source: string): string;
}

export type Call =
  | { name: 'read'; path: string }
  | { name: 'write'; path: string; content: string }
  | { name: 'find' | 'test' };

export type Decision = Call | { name: 'final' };

export interface Result {
  call_id: string;
  state?: 'complete' | 'empty' | 'missing' | 'cut_off';
  content?: string;
  found?: string | null;
  passed?: boolean;
}

export interface Entry {
  step: number;
  decision: Decision;
  result?: Result;
}

// The text alone cannot tell these apart. The file's size can.
function stateOf(text: string, size: number | null): Result['state'] {
  if (size === null) return 'missing';
  if (size === 0) return 'empty';
  return text.length < size ? 'cut_off' : 'complete';
}

function execute(lab: Lab, call: Call, call_id: string): Result {
  if (call.name === 'read') {
    const { text, size } = lab.read(call.path);
    return { call_id, state: stateOf(text, size), content: text };
  }
  if (call.name === 'find') return { call_id, found: lab.find() };
  if (call.name === 'write') {
    lab.write(call.path, call.content);
    return { call_id };
  }
  return { call_id, passed: lab.test() };
}

function decide(lab: Lab, last: Entry | undefined): Decision {
  if (last?.result === undefined) return { name: 'read', path: 'pricing.ts' };
  const { decision, result } = last;
  if (decision.name === 'read') {
    if (result.state === 'missing') return { name: 'find' };
    // Reading again is a decision like any other, so the trace shows it and the budget ends it.
    if (result.state === 'cut_off') return decision;
    // An empty file has been seen whole, just as a complete one has.
    return { name: 'write', path: decision.path, content: lab.patch(result.content ?? '') };
  }
  // Knowing where the file is does not mean having seen it.
  if (decision.name === 'find' && result.found) return { name: 'read', path: result.found };
  return { name: decision.name === 'write' ? 'test' : 'final' };
}

export function repair(lab: Lab, maxSteps: number): { status: string; trace: Entry[] } {
  const trace: Entry[] = [];
  for (let step = 1; step <= maxSteps; step++) {
    const last = trace.at(-1);
    const decision = decide(lab, last);
    if (decision.name === 'final') {
      trace.push({ step, decision });
      return { status: last?.result?.passed ? 'success' : 'rejected', trace };
    }
    trace.push({ step, decision, result: execute(lab, decision, `call-${step}`) });
  }
  return { status: 'budget_exhausted', trace };
}
