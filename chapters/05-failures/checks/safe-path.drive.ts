import type { safePath } from '../../../solutions/05-failures/safe-path.ts';

export function drive(learner: { safePath: typeof safePath }, given: string): unknown {
  return learner.safePath(given);
}
