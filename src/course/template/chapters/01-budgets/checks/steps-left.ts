// A build exercise. The check runs outside the sandbox, and judges what the driver says it saw.
import { expectEqual, propertyCheck } from 'looplab/course';
import { z } from 'zod';
import { cases, examples, right } from '../counters.ts';

export default propertyCheck({
  kind: 'build',
  title: 'Count the steps that are left',
  exports: ['stepsLeft'],
  hints: [
    'Start with a run that is within its budget.',
    'A subtraction can go below 0. What should be returned then?',
    'Return the larger of 0 and `budget - used`.',
  ],
  cases,
  examples,
  seen: z.unknown(),
  describe: ({ budget, used }) => `stepsLeft(${budget}, ${used})`,
  properties: [
    {
      id: 'counts-down',
      says: 'Within the budget, each step that is used leaves one fewer.',
      // A gate earns nothing, and nothing else does while it is broken. So `return 0` gets no points.
      points: 'gate',
      when: ({ budget, used }) => used <= budget,
      judge: (given, seen) => expectEqual(seen, right(given)),
    },
    {
      id: 'never-negative',
      says: 'Past the budget, 0 steps are left.',
      points: 2,
      when: ({ budget, used }) => used > budget,
      judge: (_given, seen) => expectEqual(seen, 0),
    },
  ],
});
