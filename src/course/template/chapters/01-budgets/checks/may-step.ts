// A fix exercise is checked as a build exercise is. What its starter already gets right is a gate.
import { expectEqual, propertyCheck } from 'looplab/course';
import { z } from 'zod';
import { cases, examples } from '../counters.ts';

export default propertyCheck({
  kind: 'fix',
  title: 'Stop at the budget',
  exports: ['mayStep'],
  hints: [
    'Try it with a budget of 0.',
    'When `used` equals `budget`, how many steps are left?',
    'Compare with `<`.',
  ],
  cases,
  examples,
  seen: z.unknown(),
  describe: ({ budget, used }) => `mayStep(${budget}, ${used})`,
  properties: [
    {
      id: 'uses-the-budget',
      says: 'While steps are left, the loop may go on.',
      points: 'gate',
      when: ({ budget, used }) => used < budget,
      judge: (_given, seen) => expectEqual(seen, true),
    },
    {
      id: 'stops-in-time',
      says: 'Once the budget is used up, the loop may not go on.',
      points: 2,
      when: ({ budget, used }) => used >= budget,
      judge: (_given, seen) => expectEqual(seen, false),
    },
  ],
});
