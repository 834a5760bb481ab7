import fc from 'fast-check';

// #region sums
const twoPrices = fc
  .tuple(fc.constantFrom(99, 100, 101), fc.integer({ min: 1, max: 98 }))
  .map(([sum, first]) => [first, sum - first]);
// #endregion

console.log(JSON.stringify(fc.sample(twoPrices, { seed: 1, numRuns: 5 })));
