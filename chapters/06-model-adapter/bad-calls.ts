import { openLab } from 'looplab/lab';
import { type Decision, run, scriptedPolicy } from 'looplab/loop';

const { tools, close } = await openLab({ inMemory: true });

// #region calls
const decisions: Decision[] = [
  { kind: 'tool', name: 'shell', arguments: { command: 'npm test' } },
  { kind: 'tool', name: 'read_file', arguments: {} },
  { kind: 'tool', name: 'read_file', arguments: { path: 7 } },
  { kind: 'tool', name: 'read_file', arguments: "{path: 'pricing.ts'}" }, // text that did not parse
];
// #endregion

const { trace, status, reason } = await run({ policy: scriptedPolicy(decisions), tools });
for (const { step, result } of trace) console.log(`${step} ${result?.status}: ${result?.message}`);
console.log(`${status}: ${reason.slice(reason.indexOf('That is'))}`);
await close();
