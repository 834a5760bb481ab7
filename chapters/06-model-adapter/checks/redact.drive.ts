import type { redact } from '../../../solutions/06-model-adapter/redact.ts';
import type { Case } from './redact.ts';

export function drive(learner: { redact: typeof redact }, { value, secrets }: Case): unknown {
  return { copy: learner.redact(value, secrets), original: value };
}
