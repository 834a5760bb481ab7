import fc from 'fast-check';
import { feeOrError } from './patch.ts';

// #region vacuous
const totals = fc.nat(1000); // 0 to 1000: never negative

const withIf = fc.property(totals, fc.boolean(), (total, member) => {
  if (total >= 0) return true;
  return feeOrError(total, member) === 'error';
});

const withPre = fc.property(totals, fc.boolean(), (total, member) => {
  fc.pre(total < 0);
  return feeOrError(total, member) === 'error';
});
// #endregion

for (const [name, property] of Object.entries({ withIf, withPre })) {
  const { failed, numRuns, numSkips } = fc.check(property, { seed: 1 });
  console.log(`${name}: ${failed ? 'fails' : 'passes'}, ${numRuns} counted, ${numSkips} skipped`);
}
