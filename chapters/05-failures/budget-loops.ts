// Loops for the exercise budget-property. Each flawed one is the right one with one habit swapped.
import type { Case, Outcome, Turn } from '../../solutions/05-failures/budget-property.ts';

type Returned = Outcome['returned'];

interface Habits {
  budget(maxSteps: number): number;
  cost(turn: Turn): number;
  /** Whether it gives up, as 'rejected', after this turn. */
  stopsAfter(turn: Turn): boolean;
  /** What it returns at a final, with this many steps to spare. */
  atFinal(trace: Turn[], spare: number): Returned;
  whenExhausted(trace: Turn[]): Returned;
}

export const exhausted = (trace: Turn[]): Returned => ({ status: 'budget_exhausted', trace });

const RIGHT: Habits = {
  budget: (maxSteps) => maxSteps,
  cost: () => 1,
  stopsAfter: () => false,
  atFinal: (trace) => ({ status: 'success', trace }),
  whenExhausted: exhausted,
};

export function loopWith(swapped: Partial<Habits>): (given: Case) => Outcome {
  const { budget, cost, stopsAfter, atFinal, whenExhausted } = { ...RIGHT, ...swapped };
  return ({ maxSteps, turns }) => {
    const played: Turn[] = [];
    for (let left = budget(maxSteps); left > 0; ) {
      const turn = turns[played.length] ?? 'ok';
      played.push(turn);
      left -= cost(turn);
      if (turn === 'final') return { played, returned: atFinal([...played], left) };
      if (stopsAfter(turn)) return { played, returned: { status: 'rejected', trace: [...played] } };
    }
    return { played, returned: whenExhausted([...played]) };
  };
}
