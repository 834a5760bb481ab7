// What both examples need, to speak the contract of `looplab check`.
import type { Decision, ToolCall, ToolResult } from 'looplab/loop';

export interface Entry {
  readonly step: number;
  readonly call_id?: string;
  readonly decision: Decision;
  result?: ToolResult;
}

/** One item of a conversation, as a framework keeps it. */
export type Item =
  | { readonly id: string; readonly call: ToolCall }
  | { readonly id: string; readonly result: ToolResult }
  | { readonly answer: string };

/** A conversation as a trace. It only rewords: what the framework lost or repeated stays so. */
export function traceOf(items: readonly Item[]): Entry[] {
  const trace: Entry[] = [];
  for (const item of items) {
    const step = trace.length + 1;
    if ('answer' in item) {
      trace.push({ step, decision: { kind: 'final', answer: item.answer } });
    } else if ('call' in item) {
      trace.push({ step, call_id: item.id, decision: { kind: 'tool', ...item.call } });
    } else {
      const entry = trace.findLast(({ call_id }) => call_id === item.id);
      if (entry) entry.result = item.result;
    }
  }
  return trace;
}

/** The calls of a decision, as a model's provider sends them: with an id, and JSON arguments. */
export function callsOf(decision: Exclude<Decision, { kind: 'final' }>) {
  return (decision.kind === 'tool' ? [decision] : decision.calls).map((call) => ({
    id: crypto.randomUUID(),
    name: call.name,
    json: JSON.stringify(call.arguments),
  }));
}
