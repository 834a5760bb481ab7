import type { Loop } from 'looplab/invariants';
import { run } from 'looplab/loop';

// #region throwing
export const throwingLoop: Loop = async (input) => {
  const outcome = await run(input);
  if (outcome.status === 'budget_exhausted') throw new Error('Too many steps.');
  return outcome;
};
// #endregion

// #region trimming
export const trimmingLoop: Loop = async (input) => {
  const { status, trace } = await run(input);
  return { status, trace: trace.slice(-2) }; // to save memory
};
// #endregion
