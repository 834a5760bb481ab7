// Answers whose verdicts are known. Each is a whole file, or a list of edits to the solution.
export const right = {
  'with a condition': [['Math.max(0, budget - used)', 'used < budget ? budget - used : 0']],
};

export const wrong = {
  'goes negative': [['Math.max(0, budget - used)', 'budget - used']],
  'takes the distance': [['Math.max(0, budget - used)', 'Math.abs(budget - used)']],
};

/** Fits the example in the starter, and nothing else. */
export const tuned = 'export const stepsLeft = () => 2;';
