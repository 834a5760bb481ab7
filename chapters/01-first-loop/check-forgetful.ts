import { checkLoop, formatReport } from 'looplab/invariants';
import { forgetfulLoop } from './forgetful-loop.ts';

// #region check
const report = await checkLoop(forgetfulLoop, { only: ['feedback-reaches-policy'], seed: 1 });
console.log(formatReport(report));
// #endregion
