// A break exercise. The learner exports one input for each target, under the target's id.
import { breakCheck } from 'looplab/course';
import { goesNegative, right, valid, zeroMeansDefault } from '../counters.ts';

export default breakCheck({
  title: 'Find inputs that flawed counters get wrong',
  hints: [
    'Both counters are right in the middle of a run. Look at the edges.',
    'What if more steps are used than the budget has? What is `0 || 8`?',
    'Give goesNegative a `used` above its `budget`, and zeroMeansDefault two zeros.',
  ],
  valid,
  right,
  targets: Object.entries({ goesNegative, zeroMeansDefault }).map(([id, flawed]) => ({
    id,
    says: `On your input, ${id} gives the wrong number.`,
    points: 1,
    flawed,
  })),
  judge: (flawed, correct) =>
    flawed !== correct || { expected: `anything but ${correct}`, actual: String(flawed) },
});
