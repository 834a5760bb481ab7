import type { Loop } from 'looplab/invariants';
import type { ToolResult } from 'looplab/loop';

// #region loop
export const draft: Loop = async ({ policy, tools, maxSteps }) => {
  const trace: unknown[] = [];
  let passed = false;

  for (let step = 1; step <= maxSteps; step++) {
    const decision = await policy.next(trace);
    if (decision.kind !== 'tool') {
      trace.push({ step, decision });
      return { status: passed ? 'success' : 'rejected', trace };
    }
    const call = (): Promise<ToolResult> => tools.execute(decision.name, decision.arguments);
    let result = await call();
    if (result.status === 'timeout') result = await call();
    trace.push({ step, call_id: `call-${step}`, decision, result });

    if (decision.name === 'replace_file') passed = false;
    if (result.passed) passed = true;
  }
  return { status: 'budget_exhausted', trace };
};
// #endregion
