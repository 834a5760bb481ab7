import type { acceptFinal } from '../../../solutions/04-evidence/accept-final.ts';
import type { Case } from './accept-final.ts';

export function drive(learner: { acceptFinal: typeof acceptFinal }, given: Case): unknown {
  return learner.acceptFinal(given.trace, given.currentHash, given.required);
}
