import { checkLoop, formatReport } from 'looplab/invariants';
import { draft } from './draft.ts';

console.log(formatReport(await checkLoop(draft, { only: ['trace-is-faithful'], seed: 1 })));
