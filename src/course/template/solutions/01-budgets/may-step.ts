export function mayStep(budget: number, used: number): boolean {
  // The next step would be number used + 1, and that must still be within the budget.
  return used < budget;
}
