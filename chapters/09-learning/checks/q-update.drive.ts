import type { update } from '../../../solutions/09-learning/q-update.ts';
import type { Case } from './q-update.ts';

export function drive(learner: { update: typeof update }, given: Case): unknown {
  const { q, steps, rounds, settings } = given;
  for (let round = 0; round < rounds; round++) {
    for (const step of steps) learner.update(q, { ...step }, { ...settings });
  }
  return q;
}
