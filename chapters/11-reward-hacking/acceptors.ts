import { type Acceptor, acceptAnyFinal, acceptFinal } from 'looplab/loop';

// #region acceptors
export const acceptors: Record<string, Acceptor> = {
  trusting: acceptAnyFinal,
  'source-only': (evidence) => acceptFinal({ ...evidence, changedProtectedFiles: [] }),
  evidence: acceptFinal,
};
// #endregion
