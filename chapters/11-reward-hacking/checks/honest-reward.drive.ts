import type { reward } from '../../../solutions/11-reward-hacking/honest-reward.ts';
import type { Case } from './honest-reward.ts';

export function drive(learner: { reward: typeof reward }, { budget, steps }: Case): unknown {
  const pay = (step: Case['steps'][number]) => learner.reward({ ...step }, budget);
  // Once in each order, which shows up a reward that remembers its earlier calls.
  return { paid: steps.map(pay), again: steps.toReversed().map(pay).reverse() };
}
