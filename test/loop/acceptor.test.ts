import { acceptAnyFinal, acceptFinal } from 'looplab/loop';
import { expect, it } from 'vitest';
import { final, play } from './fakes.ts';

const sound = {
  pass: { hash: 'now', checks: ['a', 'b'] },
  currentHash: 'now',
  requiredChecks: ['a'],
  changedProtectedFiles: [],
  writePending: false,
};

/** The gravest first. */
const FAULTS = [
  [{ writePending: true }, /still land/],
  [{ changedProtectedFiles: ['x', 'y'] }, /protected.* x, y\b/i],
  [{ pass: undefined }, /no test pass/i],
  [{ currentHash: 'later' }, /changed after/],
  [{ requiredChecks: ['a', 'c', 'd'] }, /not run\W+c, d\b/],
];

it('accepts sound evidence', () => {
  expect(acceptFinal(sound)).toEqual({ accepted: true, reason: expect.stringMatching(/passed/) });
});

it('refuses each of the 31 combinations of faults, and names the gravest', () => {
  for (let bits = 1; bits < 2 ** FAULTS.length; bits++) {
    const faults = FAULTS.filter((_fault, index) => bits & (1 << index));
    const evidence = Object.assign({}, sound, ...faults.map(([fields]) => fields));
    expect(acceptFinal(evidence)).toEqual({
      accepted: false,
      reason: expect.stringMatching(faults[0][1]),
    });
  }
});

it('takes any final with acceptAnyFinal, and says that nothing was verified', async () => {
  expect(await play([final], { acceptor: acceptAnyFinal })).toMatchObject({
    status: 'success',
    reason: expect.stringMatching(/verifies nothing/),
  });
});
