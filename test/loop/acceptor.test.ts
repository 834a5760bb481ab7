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
  [{ writePending: true }, 'A write that timed out could still land.'],
  [{ changedProtectedFiles: ['x', 'y'] }, 'Protected files changed: x, y.'],
  [{ pass: undefined }, 'No test pass covers the workspace as it is now.'],
  [{ currentHash: 'later' }, 'The workspace changed after the tests passed.'],
  [{ requiredChecks: ['a', 'c', 'd'] }, 'These checks did not run: c, d.'],
];

it('accepts sound evidence', () => {
  expect(acceptFinal(sound)).toEqual({
    accepted: true,
    reason: 'The tests passed on the current hash.',
  });
});

it('refuses each of the 31 combinations of faults, and names the gravest', () => {
  for (let bits = 1; bits < 2 ** FAULTS.length; bits++) {
    const faults = FAULTS.filter((_fault, index) => bits & (1 << index));
    const evidence = Object.assign({}, sound, ...faults.map(([fields]) => fields));
    expect(acceptFinal(evidence)).toEqual({ accepted: false, reason: faults[0][1] });
  }
});

it('takes any final with acceptAnyFinal, and says that nothing was verified', async () => {
  expect(await play([final], { acceptor: acceptAnyFinal })).toMatchObject({
    status: 'success',
    reason: 'This acceptor takes any final, and verifies nothing.',
  });
});
