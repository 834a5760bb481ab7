// Turn a task and a history into the messages of the next request.
//
// - First a 'system' message that contains every constraint, in any layout. Then a 'user' message
//   that contains the goal. Nothing from the history goes into these two.
// - A step with calls is one 'assistant' message with content null and all of that step's calls,
//   and then a 'tool' message for each, in the same order. Parallel calls share a step number.
// - A call's id is its call_id. Its arguments, and its result, are sent as JSON text. Arguments
//   that are a string are text that did not parse: send '{}' in their place.
// - A final in the history was refused. It is an 'assistant' message whose content is the answer,
//   with no tool_calls field, and then a 'user' message that contains the verdict's reason.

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
  // TODO: the task, and then each step. `'verdict' in entry` tells the two kinds of entry apart.
  return [];
}
