import { checkLoop, formatReport } from 'looplab/invariants';
import { throwingLoop } from './loops.ts';

const only = ['exhaustion-returns-trace'];
console.log(formatReport(await checkLoop(throwingLoop, { only, seed: 1, runs: 100 })));
