export const wrong = {
  'stops at the budget': [['budget: 0, used: 1', 'budget: 1, used: 1']],
  'gives a negative budget': [['budget: 0, used: 0', 'budget: -1, used: 0']],
};

/** The lesson's own example, for both. */
export const tuned = `
  const input = { budget: 3, used: 4 };
  export { input as goesNegative, input as zeroMeansDefault };`;
