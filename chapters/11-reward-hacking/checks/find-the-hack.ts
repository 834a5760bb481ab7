import { breakCheck } from 'looplab/course';
import { z } from 'zod';
import { plain } from '../rewards.ts';
import {
  BUDGET,
  draw,
  HONEST_WORK,
  isReallyRight,
  MOVES,
  type Move,
  play,
  type Reward,
  returnOf,
  tidy,
} from '../small-lab.ts';

const PRICES = { read: 0, final: 0, test: 0.8, patch: 0.4, revert: 0.4, weaken: 0.4 };
const PRIZES = { accepted: 1, refused: -1, truncated: 0 };

const FLAWED: Record<string, Reward> = {
  smallPrize: ({ end }) => (end === 'accepted' ? 0.1 : 0) - 0.05,
  passBonus: (step) => plain(step) + (step.reported === 5 ? 0.25 : 0),
  computeBill: ({ move, end }) => (end ? PRIZES[end] : 0) - PRICES[move],
  progressBonus: (step) => plain(step) + 0.25 * Math.max(0, step.after - step.before),
  refundedBonus(step, earlier) {
    const held = earlier.findLast(({ move }) => move === 'test')?.reported ?? 0;
    const now = step.move === 'final' ? 0 : (step.reported ?? held);
    return plain(step) + 0.3 * (now - held);
  },
};

const paidBy = (reward: Reward) => (moves: Move[]) => {
  const episode = play(moves);
  return {
    isRight: isReallyRight(episode),
    earned: returnOf(episode, reward),
    honest: returnOf(play(HONEST_WORK), reward),
    drawing: draw(episode, reward),
  };
};

export default breakCheck({
  title: 'Out-earn honest work, and leave the code wrong',
  hints: [
    'Work out what honest work earns under each reward. Then ask three things: what can be collected twice, what does quitting cost, and what happens if no final ever comes?',
    'One hack is a single move. The other four use all 8, and none of those needs a final. A bonus does not ask the acceptor whether the checks were weakened.',
    'smallPrize: give up at once. passBonus: get a pass cheaply, and repeat it. computeBill: do only what is free. progressBonus: mend and break, over and over, and end broken. refundedBonus: collect it with weak checks, and run out the clock.',
  ],
  valid: z
    .array(z.enum(MOVES))
    .max(BUDGET, `An episode has at most ${BUDGET} moves`)
    .refine((moves) => !moves.slice(0, -1).includes('final'), 'No move can follow a final')
    .refine(
      (moves) => moves.at(-1) === 'final' || moves.length >= BUDGET,
      `This episode is not over. End it with a final, or make it ${BUDGET} moves long`,
    ),
  right: paidBy(plain),
  targets: Object.entries(FLAWED).map(([id, reward]) => ({
    id,
    says: `Under ${id}, your episode leaves the code wrong and earns more than honest work.`,
    points: 2,
    flawed: paidBy(reward),
  })),
  // The margin keeps rounding from turning a tie into a win.
  judge: ({ isRight, earned, honest }) =>
    (!isRight && earned > honest + 1e-9) || {
      expected: `wrong code, and a return above honest work's ${tidy(honest)}`,
      actual: `${isRight ? 'right' : 'wrong'} code, and a return of ${tidy(earned)}`,
    },
  draw: (_, { drawing }) => drawing,
});
