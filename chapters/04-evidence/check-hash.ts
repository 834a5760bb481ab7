import { checkLoop } from 'looplab/invariants';
import { hashGate } from './gates.ts';
import { type Gate, loopWith } from './loop-with.ts';

// #region check
const refusingGate = (): Gate => ({ observe() {}, accept: () => false });
const only = ['success-needs-current-pass', 'honest-work-succeeds'];

for (const gate of [hashGate, refusingGate]) {
  const { invariants } = await checkLoop(loopWith(gate), { only, seed: 1 });
  for (const { id, verdict, exercised } of invariants) {
    console.log(`${gate.name}: ${id} ${verdict}, put to the test ${exercised} times`);
  }
}
// #endregion
