// A driver runs in the sandbox, beside the learner's code, so it imports only types.
import type { mayStep } from '../../../solutions/01-budgets/may-step.ts';
import type { Case } from '../counters.ts';

export function drive(learner: { mayStep: typeof mayStep }, { budget, used }: Case): unknown {
  return learner.mayStep(budget, used);
}
