import { z } from 'zod';
import type { Policy } from '../loop/policy.ts';
import type { ToolSpec } from '../loop/tools.ts';
import { assemble, type Reply } from './assemble.ts';
import { decisionIn } from './decision.ts';
import { type Message, toMessages } from './messages.ts';
import { type Connection, request } from './request.ts';
import { type RetryOptions, withRetries } from './retry.ts';

/** How many replies in a row may run out of tokens before they reach a decision. */
const MOST_CUT_OFF = 3;

export interface ModelOptions extends Connection, RetryOptions {
  readonly rules: string;
  readonly task: string;
  readonly allowlist: readonly ToolSpec[];
  /** Gets the text that the model wrote beside its calls, with no secrets in it. */
  readonly onRemark: (text: string) => void;
}

/** A model behind an OpenAI-compatible chat endpoint, as the policy of one run. */
export function modelPolicy(options: ModelOptions): Policy {
  const tools = options.allowlist.map(({ name, description, schema }) => {
    const parameters = { ...z.toJSONSchema(schema), $schema: undefined };
    return { type: 'function', function: { name, description, parameters } };
  });
  const replies = new Map<number, Reply>();

  return {
    async next(history, { signal }) {
      const messages: Message[] = [
        { role: 'system', content: options.rules },
        { role: 'user', content: options.task },
        ...toMessages(history, replies),
      ];
      for (let tries = 0; tries < MOST_CUT_OFF; tries++) {
        const send = () => request(options, { messages, tools }, signal);
        const reply = assemble(await withRetries(send, options, signal));
        const decision = decisionIn(reply);
        if (decision) {
          replies.set((history.at(-1)?.step ?? 0) + 1, reply);
          const remark = reply.text.trim();
          if (decision.kind !== 'final' && remark) options.onRemark(options.clean(remark));
          return decision;
        }
        messages.push(
          { role: 'assistant', content: reply.text.trim() || '(no answer)' },
          { role: 'user', content: 'That was cut off by the length limit. Be much briefer.' },
        );
      }
      throw new Error(
        `${MOST_CUT_OFF} replies in a row were cut off by the length limit. ` +
          "Raise the server's limit on tokens, or the length of its context.",
      );
    },
  };
}
