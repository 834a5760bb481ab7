import { checkLoop, formatReport } from 'looplab/invariants';
import { flagGate } from './gates.ts';
import { loopWith } from './loop-with.ts';

console.log(
  formatReport(
    await checkLoop(loopWith(flagGate), { seed: 3, only: ['success-needs-current-pass'] }),
  ),
);
