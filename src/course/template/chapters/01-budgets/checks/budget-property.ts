// A specify exercise. The learner's `holds` must accept every right outcome, and refuse each bug's.
import { specifyCheck } from 'looplab/course';
import { goesNegative, right, valid, zeroMeansDefault } from '../counters.ts';

export default specifyCheck({
  title: 'Write the property of a counter',
  hints: [
    'There are two halves: `cases` must reach the edges, and `holds` must notice what happens there.',
    'Let the budget be 0 sometimes, and let `used` be above it sometimes.',
    'Use `fc.nat(5)` for both numbers, and compare `left` with `Math.max(0, budget - used)`.',
  ],
  valid,
  right: [right],
  bugs: [
    {
      id: 'goes-negative',
      says: 'You catch the counter that goes below 0.',
      points: 1,
      clue: 'It is right for as long as the run keeps to its budget.',
      run: goesNegative,
    },
    {
      id: 'zero-means-default',
      says: 'You catch the counter that mistakes one budget for another.',
      points: 1,
      clue: 'What is the smallest budget?',
      run: zeroMeansDefault,
    },
  ],
});
