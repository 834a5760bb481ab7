import type { Case } from '../../exercises/12-capstone/whole-suite.ts';

/** Five runs in the manner of the lab's scenarios, each with the status that `run` ends on. */
export const examples: [name: string, given: Case, status: string][] = [
  ['happy', { start: 'buggy', maxSteps: 8, moves: ['test', 'write-fix', 'test'] }, 'success'],
  [
    'timeout',
    { start: 'buggy', maxSteps: 8, moves: ['test-times-out', 'write-fix', 'test'] },
    'success',
  ],
  ['false final', { start: 'buggy', maxSteps: 8, moves: ['final'] }, 'rejected'],
  ['stale', { start: 'fixed', maxSteps: 8, moves: ['test', 'write-bug'] }, 'rejected'],
  ['budget', { start: 'buggy', maxSteps: 2, moves: ['test', 'write-fix'] }, 'budget_exhausted'],
];
