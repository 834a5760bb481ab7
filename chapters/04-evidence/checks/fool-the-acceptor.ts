import { breakCheck } from 'looplab/course';
import { z } from 'zod';
import { anyTestRun, flagOnly, hashAfterTest, sourceHashOnly, strict } from '../acceptors.ts';
import { draw, MOVES } from '../moves.ts';

const word = (accepted: boolean): string => (accepted ? 'accepts' : 'refuses');

export default breakCheck({
  title: 'Win a success that you have not earned',
  hints: [
    'For each acceptor, ask what it cannot see. Then make exactly that go wrong.',
    'Each needs a test run to go on, and your own writes after it would clear the evidence. None needs more than three moves.',
    'anyTestRun needs no repair at all. For flagOnly, pass honestly and then let someone else edit. For sourceHashOnly, change the checks before you test. For hashAfterTest, fix the source and use the longest-named move.',
  ],
  valid: z.array(z.enum(MOVES)).max(8),
  right: strict,
  targets: Object.entries({ anyTestRun, flagOnly, sourceHashOnly, hashAfterTest }).map(
    ([id, flawed]) => ({
      id,
      says: `After your moves, ${id} accepts a final that the right acceptor refuses.`,
      points: 2,
      flawed,
    }),
  ),
  judge: (flawed, right) =>
    (flawed && !right) || {
      expected: 'the flawed acceptor accepts, and the right one refuses',
      actual: `the flawed acceptor ${word(flawed)}, and the right one ${word(right)}`,
    },
  draw: (moves, accepted) => draw(moves, accepted, 'the flawed acceptor'),
});
