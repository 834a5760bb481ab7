import type { digest } from '../../../solutions/04-evidence/workspace-digest.ts';
import type { Case } from './workspace-digest.ts';

export function drive(learner: { digest: typeof digest }, { one, other }: Case): unknown {
  return [learner.digest(one), learner.digest(other)];
}
