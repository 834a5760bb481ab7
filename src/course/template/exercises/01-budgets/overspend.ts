// Each counter below should give the budget less the steps used, and never fewer than 0.
// For each, find an input that it gets wrong. Both numbers are whole, from 0 to 20.

// TODO: change both inputs.

/** Returns `budget - used`. */
export const goesNegative = { budget: 3, used: 1 };

/** Returns `Math.max(0, (budget || 8) - used)`. */
export const zeroMeansDefault = { budget: 3, used: 1 };
