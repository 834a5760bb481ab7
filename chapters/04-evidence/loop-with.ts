import type { Loop } from 'looplab/invariants';
import type { ToolResult } from 'looplab/loop';

/** The part of a loop that this chapter is about. Each run gets a new one. */
export interface Gate {
  /** Told of every tool result. */
  observe(name: string, result: ToolResult): void;
  /** Asked at a final, with the hash of the workspace as it is then. */
  accept(currentHash: string): boolean;
}

/** Chapter 1's loop, around a gate. */
export function loopWith(makeGate: () => Gate): Loop {
  return async ({ policy, tools, maxSteps }) => {
    const gate = makeGate();
    const trace: unknown[] = [];
    for (let step = 1; step <= maxSteps; step++) {
      const decision = await policy.next(trace).catch(() => undefined);
      if (decision === undefined) return { status: 'error', trace };
      if (decision.kind !== 'tool') {
        trace.push({ step, decision });
        return { status: gate.accept(await tools.digest()) ? 'success' : 'rejected', trace };
      }
      const result = await tools
        .execute(decision.name, decision.arguments)
        .catch((): ToolResult => ({ status: 'error' }));
      trace.push({ step, call_id: `call-${step}`, decision, result });
      gate.observe(decision.name, result);
    }
    return { status: 'budget_exhausted', trace };
  };
}
