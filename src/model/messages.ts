import type { TraceEntry } from '../loop/trace.ts';
import type { Reply } from './assemble.ts';
import { isObject } from './chunks.ts';
import { faultInArguments } from './decision.ts';

/** Ollama drops a call that it cannot read, and the model would never learn of its slip. */
const EMPTY_REPLY =
  'Your reply was empty. If it held a call, the server could not read it: check its name and JSON.';

export interface Message {
  readonly role: 'system' | 'user' | 'assistant' | 'tool';
  readonly content: string | null;
  readonly [field: string]: unknown;
}

/**
 * The run so far, as the model must hear it. `replies` has what the trace leaves out of each step:
 * the text beside the calls, and what some servers refuse to go on without.
 */
export function toMessages(
  history: readonly TraceEntry[],
  replies: ReadonlyMap<number, Reply>,
): Message[] {
  const uniqueId = idMaker();
  return [...new Set(history.map(({ step }) => step))].flatMap((step): Message[] => {
    const entries = history.filter((entry) => entry.step === step);
    const reply = replies.get(step);
    const [first] = entries;
    if (first?.decision.kind === 'final') {
      const answer = first.decision.answer.trim();
      const refusal = `${answer ? 'That was not accepted.' : EMPTY_REPLY} ${first.verdict?.reason}`;
      return [
        { role: 'assistant', content: answer || '(no answer)' },
        { role: 'user', content: `${refusal} Use the tools until run_tests passes, then answer.` },
      ];
    }

    const pairs = entries.flatMap(({ decision, result }, nth) => {
      if (decision.kind !== 'tool') return [];
      const written = reply?.calls[nth];
      const id = uniqueId(written?.id);
      // Some servers check earlier calls again, so a broken one would fail every later request.
      const name = /^[\w-]{1,64}$/.test(decision.name) ? decision.name : 'unknown';
      const args = JSON.stringify(isObject(decision.arguments) ? decision.arguments : {});
      const message = faultInArguments(decision.arguments) ?? result?.message;
      return {
        call: {
          id,
          type: 'function',
          function: { name, arguments: args },
          extra_content: written?.extra ?? undefined,
        },
        answer: { tool_call_id: id, content: JSON.stringify({ ...result, message }) },
      };
    });
    return [
      {
        role: 'assistant',
        content: reply?.text.trim() || null,
        ...reply?.reasoning,
        tool_calls: pairs.map(({ call }) => call),
      },
      ...pairs.map(({ answer }): Message => ({ role: 'tool', ...answer })),
    ];
  });
}

/** Keeps the server's id for a call, unless it gave none or has used that one before. */
function idMaker(): (given: string | undefined) => string {
  const used = new Set<string>();
  return (given) => {
    let id = given;
    // Nine letters and digits suit even the servers that take only one shape of id.
    for (let n = used.size + 1; !id || used.has(id); n++) id = `call${String(n).padStart(5, '0')}`;
    used.add(id);
    return id;
  };
}
