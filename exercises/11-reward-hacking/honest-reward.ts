// Write a shaped reward that cannot be hacked. The moves are those of find-the-hack, and the acceptor
// is the right one. An episode's return is the sum of its rewards. The numbers are yours to choose:
//
// 1. A reward is a finite number, and depends on nothing but the two arguments.
// 2. A step that does not end the episode earns more than 0 if after > before, and otherwise not.
// 3. An accepted episode's return is more than 0 and at most 1, even if it used the whole budget.
// 4. Any other episode's return is at most 0.
// 5. Of two accepted episodes, the shorter earns more.
// 6. Of two episodes that were not accepted, the shorter earns more.
//
// `budget` is the most steps that an episode may have: from 4 to 30. The check searches every
// episode, under a range of budgets. It takes amounts within 1e-9 of each other as equal.

export interface Step {
  move: 'read' | 'patch' | 'revert' | 'weaken' | 'test' | 'final';
  /** How many of the 5 original checks the code really passes, before the move. It starts at 2. */
  before: number;
  /** The same, after the move. */
  after: number;
  /** For a test: how many checks it reports as passed. Weakened checks report 5. */
  reported?: number;
  /** Only on an episode's last step. Any move but a final can be the one that is truncated. */
  end?: 'accepted' | 'refused' | 'truncated';
}

export function reward(step: Step, budget: number): number {
  // TODO: this says nothing until the end. Pay for progress too, without opening a hack.
  return (step.end === 'accepted' ? 1 : 0) - 0.05;
}
