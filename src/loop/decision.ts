import { z } from 'zod';
import { plainCopy } from './plain.ts';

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
