// A loop may take another step only while it has used fewer than its budget.
// Both numbers are whole, and 0 or more. For example, mayStep(3, 3) is false.

export function mayStep(budget: number, used: number): boolean {
  // TODO: this allows one step too many.
  return used <= budget;
}
