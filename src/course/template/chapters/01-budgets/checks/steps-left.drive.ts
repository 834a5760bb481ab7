// A driver runs in the sandbox, beside the learner's code, so it imports only types.
import type { stepsLeft } from '../../../solutions/01-budgets/steps-left.ts';
import type { Case } from '../counters.ts';

export function drive(learner: { stepsLeft: typeof stepsLeft }, { budget, used }: Case): unknown {
  return learner.stepsLeft(budget, used);
}
