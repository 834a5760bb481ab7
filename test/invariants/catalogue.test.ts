import { run } from 'looplab/loop';
import { expect, it } from 'vitest';
import { FEATURES } from '../../src/invariants/loop/contract.ts';
import { coreInvariants } from '../../src/invariants/loop/core.ts';
import { declaredInvariants } from '../../src/invariants/loop/declared.ts';
import { seed } from '../support/seed.ts';
import { sized } from '../support/size.ts';
import { allFlawedLoops, correctLoops, expectCaught, expectCleared } from './catalogue/index.ts';

it.each(allFlawedLoops)('$breaks catches the loop that $name', (flawed) =>
  expectCaught(flawed, seed),
);

it.each(Object.entries(correctLoops))('raises no alarm on: %s', (_name, loop) =>
  expectCleared(loop, { seed, runs: sized(150, 500) }),
);

it('holds of our own loop, with every feature', () =>
  expectCleared(run, { seed, declares: FEATURES }));

// Under some seeds, a short search misses the rarest preconditions.
const alone = sized({ seed: 1, runs: 250 }, { seed, runs: 750 });

it.each(FEATURES)('holds of our own loop, with %s alone', (feature) =>
  expectCleared(run, { ...alone, declares: [feature] }),
);

it('has a flawed loop for every invariant', () => {
  const ids = [...coreInvariants, ...Object.values(declaredInvariants).flat()].map(({ id }) => id);
  expect(new Set(allFlawedLoops.map(({ breaks }) => breaks))).toEqual(new Set(ids));
});
