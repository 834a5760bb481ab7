import { z } from 'zod';
import { plainCopy } from './plain.ts';
import type { TraceEntry } from './trace.ts';

export interface ToolCall {
  readonly name: string;
  /** Whatever the policy sent. The allowlist checks it before any tool sees it. */
  readonly arguments: unknown;
}

export interface ToolDecision extends ToolCall {
  readonly kind: 'tool';
}

export interface ParallelDecision {
  readonly kind: 'parallel';
  readonly calls: readonly ToolCall[];
}

export interface FinalDecision {
  readonly kind: 'final';
  readonly answer: string;
}

/** What the policy wants next. It is only a request: nothing happens until the runtime acts. */
export type Decision = ToolDecision | ParallelDecision | FinalDecision;

/** Chooses the next step: a language model, a script, or a person. */
export interface Policy {
  /** `signal` aborts when the run no longer waits for this answer. */
  next(history: readonly TraceEntry[], asked: { readonly signal: AbortSignal }): Promise<Decision>;
}

const call = { name: z.string(), arguments: z.unknown().default({}) };

// Fields that are not listed here are dropped, so a model's hidden reasoning stays out of traces.
const decisionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('tool'), ...call }),
  z.object({ kind: z.literal('parallel'), calls: z.array(z.object(call)).min(1) }),
  z.object({ kind: z.literal('final'), answer: z.string() }),
]);

/** A policy is outside code, so its answer is parsed, and copied before it can change. */
export function parseDecision(answer: unknown): Decision {
  const parsed = decisionSchema.safeParse(answer);
  if (parsed.success) return plainCopy(parsed.data);
  const where = parsed.error.issues[0]?.path.join('.');
  throw new TypeError(`its answer is not a decision${where ? ` (see "${where}")` : ''}`);
}

/** A policy that makes these decisions in order, whatever it observes. */
export function scriptedPolicy(decisions: readonly Decision[]): Policy {
  return {
    async next(history) {
      const decision = decisions[history.at(-1)?.step ?? 0];
      if (decision === undefined) throw new Error('the script has no more decisions');
      return decision;
    },
  };
}
