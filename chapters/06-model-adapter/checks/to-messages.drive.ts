import type { toMessages } from '../../../solutions/06-model-adapter/to-messages.ts';
import type { Case } from './to-messages.ts';

export function drive(
  learner: { toMessages: typeof toMessages },
  { task, history }: Case,
): unknown {
  return learner.toMessages(task, history);
}
