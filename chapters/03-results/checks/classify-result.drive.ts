import type { classify, TestRun } from '../../../solutions/03-results/classify-result.ts';

export function drive(learner: { classify: typeof classify }, run: TestRun): unknown {
  return learner.classify(run);
}
