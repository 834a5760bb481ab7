// The policy, dressed as a model. Its history is whatever the SDK sends to a model, and no more.
import type { ModelMessage, ToolResultPart } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import type { LoopInput } from 'looplab/invariants';
import type { ToolResult } from 'looplab/loop';
import { callsOf, type Entry, type Item, traceOf } from '../contract.ts';

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

export function modelFor(policy: LoopInput['policy']): MockLanguageModelV3 {
  return new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      const decision = await policy.next(traceIn(prompt));
      const isFinal = decision.kind === 'final';
      return {
        content: isFinal
          ? [{ type: 'text', text: decision.answer }]
          : callsOf(decision).map(({ id, name, json }) => ({
              type: 'tool-call',
              toolCallId: id,
              toolName: name,
              input: json,
            })),
        finishReason: { unified: isFinal ? 'stop' : 'tool-calls', raw: undefined },
        usage,
        warnings: [],
      };
    },
  });
}

export function traceIn(messages: readonly ModelMessage[]): Entry[] {
  return traceOf(messages.flatMap(itemsIn));
}

function itemsIn({ role, content }: ModelMessage): Item[] {
  if (role === 'user' || typeof content === 'string') return [];
  return content.flatMap((part): Item[] => {
    switch (part.type) {
      case 'text':
        return [{ answer: part.text }];
      case 'tool-call':
        return [{ id: part.toolCallId, call: { name: part.toolName, arguments: part.input } }];
      case 'tool-result':
        return [{ id: part.toolCallId, result: resultIn(part) }];
      default:
        return [];
    }
  });
}

/** Our tools answer with objects. Anything else is the SDK's report of a throw. */
function resultIn({ output }: ToolResultPart): ToolResult {
  return output.type === 'json' ? (output.value as ToolResult) : { status: 'error', output };
}
