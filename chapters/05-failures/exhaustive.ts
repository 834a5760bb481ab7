import { checkLoop } from 'looplab/invariants';
import { trimmingLoop } from './loops.ts';

// #region search
const only = ['exhaustion-returns-trace'];

for (const depth of [1, 2, 3]) {
  const { verdict, invariants } = await checkLoop(trimmingLoop, { only, exhaustive: depth });
  console.log(`depth ${depth}: ${verdict} after ${invariants[0]?.runs} runs`);
}
// #endregion
