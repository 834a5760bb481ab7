import { run } from 'looplab/loop';
import { expect, it } from 'vitest';
import { FEATURES } from '../../src/invariants/loop/contract.ts';
import { coreInvariants } from '../../src/invariants/loop/core.ts';
import { declaredInvariants } from '../../src/invariants/loop/declared.ts';
import { seed } from '../support/seed.ts';
import { allFlawedLoops, correctLoops, expectCaught, expectCleared } from './catalogue/index.ts';

it.each(allFlawedLoops)('$breaks catches the loop that $name', (flawed) =>
  expectCaught(flawed, seed),
);

it.each(Object.entries(correctLoops))('raises no alarm on: %s', (_name, loop) =>
  expectCleared(loop, { seed, runs: 500 }),
);

it('holds of our own loop, with every feature', () =>
  expectCleared(run, { seed, declares: FEATURES }));

it.each(FEATURES)('holds of our own loop, with %s alone', (feature) =>
  expectCleared(run, { seed, declares: [feature], runs: 750 }),
);

it('has a flawed loop for every invariant', () => {
  const ids = [...coreInvariants, ...Object.values(declaredInvariants).flat()].map(({ id }) => id);
  expect(new Set(allFlawedLoops.map(({ breaks }) => breaks))).toEqual(new Set(ids));
});
