import { checkEnv } from 'looplab/invariants';
import { FirstDraft } from './first-draft.ts';
import { tell } from './tell.ts';

// #region check
const report = await checkEnv(FirstDraft, { only: ['observation-in-space'], seed: 1, runs: 20 });
// #endregion
tell(report);
