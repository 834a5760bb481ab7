// Write the check that tells a right counter from two flawed ones. A right counter gives the budget
// less the steps used, and never fewer than 0. Both numbers of a case are whole, from 0 to 20.
import fc from 'fast-check';

// TODO: a bug that these cases never provoke cannot be caught.
export const cases = fc.record({ budget: fc.constant(3), used: fc.nat(3) });

export function holds(given: { budget: number; used: number }, left: number): boolean {
  // TODO: return true if `left` is right, and false if it is not.
  return true;
}
