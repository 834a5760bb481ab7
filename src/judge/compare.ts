import { show } from '../text/show.ts';
import { fingerprint } from './sandbox/wire.ts';

/** Both sides of a disagreement, as the learner will read them. */
export interface Mismatch {
  readonly expected: string;
  readonly actual: string;
}

/** A property holds only by saying `true`. Saying nothing is not a pass. */
export type Judgement = true | Mismatch;

/** Deep equality of data. NaN equals NaN, and a field that is undefined equals one left out. */
export function isEqual(a: unknown, b: unknown): boolean {
  return fingerprint(a) === fingerprint(b);
}

/** `what` names the thing compared, such as "the status". */
export function expectEqual(actual: unknown, expected: unknown, what?: string): Judgement {
  const said = (value: unknown): string => (what ? `${what}: ${show(value)}` : show(value));
  return isEqual(actual, expected) || { expected: said(expected), actual: said(actual) };
}

/** The first mismatch among these, if there is one. */
export function allOf(...judgements: Judgement[]): Judgement {
  const index = judgements.findIndex((judgement) => judgement !== true);
  return index === -1 || (judgements[index] as Mismatch);
}
