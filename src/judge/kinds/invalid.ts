import type { z } from 'zod';
import { withFullStop } from '../../text/words.ts';

/** Why a learner's value does not fit its schema, in a sentence. */
export function whyInvalid({ issues: [issue] }: z.ZodError): string {
  const where = issue?.path.map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const message = issue ? withFullStop(issue.message) : '';
  return where?.length ? `At ${where.join('').replace(/^\./, '')}: ${message}` : message;
}
