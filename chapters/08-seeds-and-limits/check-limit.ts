import { Corridor } from 'looplab/gym';
import { checkEnv } from 'looplab/invariants';
import { tell } from '../07-corridor/tell.ts';
import { OneFlag } from './flawed.ts';

const make = () => new OneFlag(new Corridor(), 3);
const only = ['follows-the-rules'];
tell(await checkEnv(make, { rules: 'corridor', only, seed: 1, runs: 20 }));
