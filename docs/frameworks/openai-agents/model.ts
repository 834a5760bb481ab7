// The policy, dressed as a model. Its history is whatever the SDK sends to a model, and no more.
import {
  type AgentInputItem,
  assistant,
  type FunctionCallResultItem,
  type Model,
  Usage,
} from '@openai/agents';
import type { LoopInput } from 'looplab/invariants';
import type { ToolResult } from 'looplab/loop';
import { callsOf, type Entry, type Item, traceOf } from '../contract.ts';

export function modelFor(policy: LoopInput['policy']): Model {
  return {
    async getResponse({ input }) {
      const decision = await policy.next(typeof input === 'string' ? [] : traceIn(input));
      return {
        output:
          decision.kind === 'final'
            ? [assistant(decision.answer)]
            : callsOf(decision).map(({ id, name, json }) => ({
                type: 'function_call',
                callId: id,
                name,
                arguments: json,
              })),
        usage: new Usage(),
      };
    },
    getStreamedResponse() {
      throw new Error('This mock model does not stream.');
    },
  };
}

export function traceIn(history: readonly AgentInputItem[]): Entry[] {
  return traceOf(history.flatMap(itemsIn));
}

function itemsIn(item: AgentInputItem): Item[] {
  if (item.type === 'function_call') {
    return [{ id: item.callId, call: { name: item.name, arguments: JSON.parse(item.arguments) } }];
  }
  if (item.type === 'function_call_result') return [{ id: item.callId, result: resultIn(item) }];
  if (item.type !== 'message' || item.role !== 'assistant') return [];
  return item.content.flatMap((part) => (part.type === 'output_text' ? { answer: part.text } : []));
}

/** Our tools answer with objects, which the SDK sends as JSON. Other text reports a throw. */
function resultIn({ output }: FunctionCallResultItem): ToolResult {
  const { text } = output as { text: string };
  return text.startsWith('{') ? JSON.parse(text) : { status: 'error', message: text };
}
