import type { Decision } from './decision.ts';
import type { TraceEntry } from './trace.ts';

/** Chooses the next step: a language model, a script, or a person. */
export interface Policy {
  /** `signal` aborts when the run no longer waits for this answer. */
  next(history: readonly TraceEntry[], asked: { readonly signal: AbortSignal }): Promise<Decision>;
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
