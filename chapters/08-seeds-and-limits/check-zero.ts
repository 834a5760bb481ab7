import { checkEnv } from 'looplab/invariants';
import { tell } from '../07-corridor/tell.ts';
import { DropsZero } from './flawed.ts';

const only = ['same-seed-same-episodes'];
const report = await checkEnv(() => new DropsZero({ slip: 0.2 }), { only, seed: 1, runs: 20 });
tell(report);
