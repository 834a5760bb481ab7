export const wrong = {
  'only looks at the sign': [['left === Math.max(0, given.budget - given.used)', 'left >= 0']],
  'refuses everything': [['left === Math.max(0, given.budget - given.used)', 'false']],
};

export const tuned = [['budget: fc.nat(5)', 'budget: fc.constant(3)']];
