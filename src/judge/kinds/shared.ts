// What more than one kind of check needs.
import type { z } from 'zod';
import { withFullStop } from '../../text/words.ts';
import { Halt } from '../sandbox/guest.ts';

export type Implementation<Input, Outcome> = (input: Input) => Outcome | Promise<Outcome>;

/** Once the grade is known, a limit only ends the search for a better way to tell it. */
export function unlessHalt(error: unknown): undefined {
  if (!(error instanceof Halt)) throw error;
}

/** Why a learner's value does not fit its schema, in a sentence. */
export function whyInvalid({ issues: [issue] }: z.ZodError): string {
  const where = issue?.path.map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const message = issue ? withFullStop(issue.message) : '';
  return where?.length ? `At ${where.join('').replace(/^\./, '')}: ${message}` : message;
}
