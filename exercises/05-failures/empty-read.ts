// This agent reads pricing.ts, writes a patch, tests, and gives a final. It trusts whatever the read
// gave. Give each read's result a `state` beside its `content`, and act on it:
//
//   state       when                          the next step
//   'missing'   there is no such file         find; then read the path found, or give a final if none
//   'empty'     the file has no characters    write the patch, as for 'complete'
//   'cut_off'   less came than the file has   read the same path again, as often as it takes
//   'complete'  otherwise                     write lab.patch(content) to the path that was read
//
// Keep what already works. Each call of a tool is one step with one entry, its result carries the id
// 'call-<step>', and a run that uses up maxSteps returns 'budget_exhausted' with its trace.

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

function execute(lab: Lab, call: Call, call_id: string): Result {
  // TODO: three different things can come back from here as ''.
  if (call.name === 'read') return { call_id, content: lab.read(call.path).text };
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
  // TODO: this writes whatever it has or has not seen, and never uses 'find'.
  if (decision.name === 'read') {
    return { name: 'write', path: decision.path, content: lab.patch(result.content ?? '') };
  }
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
