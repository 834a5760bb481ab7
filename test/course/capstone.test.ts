import { expect, test } from 'vitest';
import { correct, flawed } from '../../chapters/12-capstone/loops.ts';
import wholeLoop from '../../solutions/12-capstone/whole-loop.ts';
import { assertLoop, checkLoop } from '../../src/invariants/index.ts';
import { seed } from '../support/seed.ts';

// whole-suite has a small world of its own. What it calls correct or flawed must be so in the real one.
test.each(Object.entries({ ...correct, wholeLoop }))(
  'looplab check accepts %s',
  async (_, loop) => {
    await assertLoop(loop, { seed, runs: 300 });
  },
);

test.each(Object.entries(flawed))('looplab check refuses %s', async (_, loop) => {
  // A deeper search begins with the runs of a shallower one, so it refuses whatever that does.
  let verdict = 'inconclusive';
  for (let exhaustive = 1; exhaustive <= 4 && verdict !== 'violated'; exhaustive++) {
    ({ verdict } = await checkLoop(loop, { exhaustive }));
  }
  expect(verdict).toBe('violated');
});
