import type { Loop } from 'looplab/invariants';

// #region loop
export const forgetfulLoop: Loop = async ({ policy, tools, maxSteps }) => {
  for (let step = 1; step <= maxSteps; step++) {
    const decision = await policy.next([]);
    if (decision.kind !== 'tool') return { status: 'success', trace: [] };
    await tools.execute(decision.name, decision.arguments);
  }
  return { status: 'budget_exhausted', trace: [] };
};
// #endregion
