import type { nextStep } from '../../../solutions/05-failures/retry-policy.ts';
import type { Case } from './retry-policy.ts';

export function drive(learner: { nextStep: typeof nextStep }, given: Case): unknown {
  return learner.nextStep(given.latest, given.earlier, given.elapsedMs, given.limits);
}
