// Say how many steps of the budget are left. It is never fewer than 0.
// Both numbers are whole, and 0 or more. For example, stepsLeft(3, 1) is 2.

export function stepsLeft(budget: number, used: number): number {
  // TODO: work it out.
  return Number.NaN;
}
