import { checkEnv, formatReport } from 'looplab/invariants';
import { DropsZero } from './flawed.ts';

const only = ['same-seed-same-episodes'];
const report = await checkEnv(() => new DropsZero({ slip: 0.2 }), { only, seed: 1, runs: 20 });
console.log(formatReport(report));
