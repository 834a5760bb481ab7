import { breakCheck, isEqual, type Judgement } from 'looplab/course';
import { z } from 'zod';
import { callOf, drawWalk, type Footprint, type Move, ruleFor } from '../walk.ts';

const FLAWS = ['noClamp', 'clampsTheView', 'rewardFirst', 'lazyReset', 'countsRights'] as const;
type Flaw = (typeof FLAWS)[number];

/** The right corridor, or the same with one flaw. */
function walk(moves: readonly Move[], flaw?: Flaw): Footprint[] {
  let position = 0;
  let rights = 0;
  return ['reset' as const, ...moves].map((move) => {
    const call = callOf(move);
    if (move === 'reset') {
      if (flaw !== 'lazyReset' || position === 9) position = 0;
      rights = 0;
      return { call, cell: position };
    }
    const from = position;
    const hasNoWall = flaw === 'noClamp' || flaw === 'clampsTheView';
    position = hasNoWall ? from + (move === 1 ? 1 : -1) : ruleFor(from, move).cell;
    rights += move;
    return {
      call,
      cell: flaw === 'clampsTheView' ? Math.max(position, 0) : position,
      reward: (flaw === 'rewardFirst' ? from : position) === 9 ? 1 : -0.1,
      terminated: flaw === 'countsRights' ? rights === 9 : position === 9,
    };
  });
}

function judge(flawed: Footprint[], right: Footprint[]): Judgement {
  const expected = 'the two corridors agree until your last move, and differ there';
  const last = right.length - 1;
  if (last === 0) return { expected, actual: 'no moves yet' };
  const first = right.findIndex((footprint, index) => !isEqual(footprint, flawed[index]));
  if (first === -1) return { expected, actual: 'both do exactly this' };
  if (first < last) return { expected, actual: `they already differ at move ${first} of ${last}` };

  const end = right.findIndex(
    ({ terminated }, index) => terminated && index < last && right[index + 1]?.call !== 'reset()',
  );
  return (
    end === -1 || { expected: `'reset' after move ${end}, which terminates`, actual: 'a step' }
  );
}

export default breakCheck({
  title: 'Find the walk that gives each corridor away',
  hints: [
    'For each corridor, ask where its flaw makes no difference. Then go somewhere else.',
    'A wrong state can stay hidden until a later move shows it. Two of the five need a long walk, and one needs a reset.',
    'For clampsTheView, step into the wall and then away from it. For rewardFirst, go all the way. For lazyReset, give up an episode after one step. For countsRights, take nine steps to the right, with one step back that really loses a cell.',
  ],
  valid: z.array(z.literal([0, 1, 'reset'])).max(20),
  right: (moves) => walk(moves),
  targets: FLAWS.map((id) => ({
    id,
    says: `At your last move, and not before, ${id} differs from the right corridor.`,
    points: 2,
    flawed: (moves: Move[]) => walk(moves, id),
  })),
  judge,
  draw: (_moves, flawed) => drawWalk(flawed),
});
