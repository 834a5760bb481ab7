import { checkEnv, formatReport } from 'looplab/invariants';
import { LateEnd } from './late-end.ts';

const only = ['follows-the-rules'];
const report = await checkEnv(LateEnd, { rules: 'corridor', only, seed: 1, runs: 20 });
console.log(formatReport(report));
