import fc from 'fast-check';

// Small numbers meet the edges often: a budget of 0, and a run that is past its budget.
export const cases = fc.record({ budget: fc.nat(5), used: fc.nat(5) });

export function holds(given: { budget: number; used: number }, left: number): boolean {
  return left === Math.max(0, given.budget - given.used);
}
