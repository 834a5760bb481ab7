export interface Task {
  goal: string;
  constraints: string[];
}

export interface CallEntry {
  step: number;
  call_id: string;
  decision: { kind: 'tool'; name: string; arguments: Record<string, unknown> | string };
  result: Record<string, unknown>;
}

export interface FinalEntry {
  step: number;
  decision: { kind: 'final'; answer: string };
  verdict: { accepted: false; reason: string };
}

export interface ToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export type Message =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string | null; tool_calls?: ToolCall[] }
  | { role: 'tool'; tool_call_id: string; content: string };

export function toMessages(task: Task, history: (CallEntry | FinalEntry)[]): Message[] {
  const messages: Message[] = [
    { role: 'system', content: ['Keep to these rules:', ...task.constraints].join('\n- ') },
    { role: 'user', content: task.goal },
  ];

  // A step was one reply of the model, however many entries it left in the trace.
  for (const step of new Set(history.map((entry) => entry.step))) {
    const calls: CallEntry[] = [];
    for (const entry of history.filter((other) => other.step === step)) {
      if ('verdict' in entry) messages.push(...refusal(entry));
      else calls.push(entry);
    }
    if (calls.length === 0) continue;
    messages.push({ role: 'assistant', content: null, tool_calls: calls.map(toToolCall) });
    // Failures are answered too. A server refuses a request in which a call has no answer.
    for (const { call_id, result } of calls) {
      messages.push({ role: 'tool', tool_call_id: call_id, content: JSON.stringify(result) });
    }
  }
  return messages;
}

function toToolCall({ call_id, decision }: CallEntry): ToolCall {
  // Some servers parse earlier arguments again, so broken ones would fail every later request.
  const args = typeof decision.arguments === 'string' ? {} : decision.arguments;
  return {
    id: call_id,
    type: 'function',
    function: { name: decision.name, arguments: JSON.stringify(args) },
  };
}

/** A final is not a call, so no 'tool' message can answer it. */
function refusal({ decision, verdict }: FinalEntry): Message[] {
  return [
    { role: 'assistant', content: decision.answer },
    { role: 'user', content: `That was not accepted. ${verdict.reason}` },
  ];
}
