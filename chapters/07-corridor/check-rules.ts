import { checkEnv } from 'looplab/invariants';
import { LateEnd } from './late-end.ts';
import { tell } from './tell.ts';

tell(await checkEnv(LateEnd, { rules: 'corridor', seed: 1, runs: 20 }));
