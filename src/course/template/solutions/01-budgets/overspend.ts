/** One step past the budget gives -1. */
export const goesNegative = { budget: 0, used: 1 };

/** `||` takes 0 for no budget at all, and gives the run 8 steps. */
export const zeroMeansDefault = { budget: 0, used: 0 };
