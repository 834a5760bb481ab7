import fc from 'fast-check';

// #region oracle
const labFee = (total: number): number => (total > 100 ? 0 : 10); // the lab's original bug

// Two oracles, for customers who are not members.
const isAFee = (total: number): boolean => [0, 10].includes(labFee(total));
const isTheFee = (total: number): boolean => labFee(total) === (total < 100 ? 10 : 0);
// #endregion

// #region aim
const anywhere = fc.integer({ min: 0, max: 100_000 }).map((cents) => cents / 100);
const nearTheEdge = fc.integer({ min: -1, max: 1 }).map((cents) => (10_000 + cents) / 100);
const aimed = fc.oneof(anywhere, nearTheEdge);
// #endregion

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

for (const [name, totals] of Object.entries({ anywhere, aimed })) {
  for (const oracle of [isAFee, isTheFee]) {
    const caught = SEEDS.filter((seed) => fc.check(fc.property(totals, oracle), { seed }).failed);
    const pair = `${name} + ${oracle.name}`;
    console.log(`${pair.padEnd(20)} finds the bug in ${caught.length} of ${SEEDS.length} searches`);
  }
}
