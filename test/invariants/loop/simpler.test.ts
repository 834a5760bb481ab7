import { expect, it } from 'vitest';
import { simplerTrials } from '../../../src/invariants/loop/simpler.ts';
import { trialText, turnText } from './notation.ts';
import { FINAL, final, READ, read, TEST, TIMEOUT, test, together, write } from './puppet.ts';

const run = (start, maxSteps, turns = [], more = {}) => ({ start, maxSteps, turns, ...more });
const simpler = (...trial) => [...simplerTrials(trial)].map(trialText);

it.each([
  [[run('right', 0)], []],
  [
    [run('right', 0), run('wrong', 1)],
    ['wrong/1', 'right/0', 'right/0; wrong/0'],
  ],
  [[run('right', 10)], ['right/0', 'right/5', 'right/9']],
  [[run('also-right', 0)], ['right/0']],
  [[run('also-wrong', 0)], ['wrong/0']],
  [
    [run('right', 0, [], { deadlineMs: 15, cancelledAtStart: true })],
    ['right/0[cancelledAtStart=true]', 'right/0[deadlineMs=15]'],
  ],
  [[run('wrong', 0, [READ])], ['wrong/0', 'right/0', 'wrong/0']],
])('simplifies the runs of trial %#', (trial, expected) => {
  expect(simpler(...trial)).toEqual(expected);
});

it('cuts turns with their share of the budget, then from the other start, then alone', () => {
  expect(simpler(run('also-right', 7, [READ, FINAL]))).toEqual([
    ...['also-right/5', 'wrong/5', 'also-right/7'],
    ...['also-right/6 final', 'wrong/6 final', 'also-right/7 final'],
    ...['also-right/6 read', 'wrong/6 read', 'also-right/7 read'],
    ...[0, 2, 3, 6].map((budget) => `also-right/${budget} read final`),
    'right/7 read final',
  ]);
});

it('turns all calm calls into reads at once', () => {
  const turns = [
    TEST,
    write('right'),
    TIMEOUT,
    { ...TEST, leaks: true },
    together(TEST, TEST),
    FINAL,
  ];
  expect(simpler(run('right', 0, turns))).toContain(
    'right/0 read read test[fails=timeout] (test)[leaks=true] test+test final',
  );
});

it.each([
  [FINAL, []],
  [READ, []],
  [final({ boasts: true, cancels: true }), ['final[boasts=true]', 'final[cancels=true]']],
  [final({ takesMs: 30, leaks: true }), ['final[leaks=true]', 'final[takesMs=30]']],
  [final({ throws: 'error' }), ['final']],
  [final({ throws: 'null' }), ['final', 'final[throws=error]']],
  [final({ editBefore: 'wrong' }), ['final']],
  [final({ editBefore: 'undo' }), ['final', 'final[editBefore=wrong]']],
  [together(READ, TEST), ['test', 'read', 'read+read']],
  [test({ fails: 'error' }), ['read[fails=error]', 'test']],
  [read({ throws: 'null' }), ['read', 'read[throws=error]']],
  [read({ landsAfter: 0 }), ['read']],
  [read({ landsAfter: 2 }), ['read', 'read[landsAfter=1]']],
  [read({ editAfter: 'wrong' }), ['read']],
  [read({ editAfter: 'flip' }), ['read', 'read[editAfter=wrong]']],
  [write('wrong'), ['read', 'read:wrong']],
  [write('notes'), ['read', 'read:notes', 'write:wrong']],
])('simplifies the turn %j', (turn, expected) => {
  const turns = [...simplerTrials([run('right', 0, [turn])])].flatMap(([{ turns }]) => turns);
  expect(turns.map(turnText)).toEqual(expected);
});
