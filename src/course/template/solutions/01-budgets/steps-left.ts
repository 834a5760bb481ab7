export function stepsLeft(budget: number, used: number): number {
  // A run that has gone past its budget has nothing left. It does not owe steps.
  return Math.max(0, budget - used);
}
