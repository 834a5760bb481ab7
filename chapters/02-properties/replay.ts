import fc from 'fast-check';
import { negativeIsRefused } from './negative.ts';

// #region replay
// fc.check is fc.assert without the throw: it returns what it found.
const found = fc.check(negativeIsRefused, { seed: 5, verbose: true });
console.log('shrinking:', found.failures.map((input) => JSON.stringify(input)).join(' '));

const path = found.counterexamplePath ?? '';
const again = fc.check(negativeIsRefused, { seed: found.seed, path, endOnFailure: true });
console.log(`replayed in ${again.numRuns} run:`, JSON.stringify(again.counterexample));
// #endregion
