import { checkEnv, formatReport } from 'looplab/invariants';
import { FirstDraft } from './first-draft.ts';

// #region check
const report = await checkEnv(FirstDraft, { only: ['observation-in-space'], seed: 1, runs: 20 });
// #endregion
console.log(formatReport(report));
