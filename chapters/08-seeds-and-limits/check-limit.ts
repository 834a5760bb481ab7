import { Corridor } from 'looplab/gym';
import { checkEnv, formatReport } from 'looplab/invariants';
import { OneFlag } from './flawed.ts';

const make = () => new OneFlag(new Corridor(), 3);
const only = ['follows-the-rules'];
const report = await checkEnv(make, { rules: 'corridor', only, seed: 1, runs: 20 });
console.log(formatReport(report));
