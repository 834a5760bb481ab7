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

/** 0 at the start. One check is worth more than the dearest step, so mending one shows a profit. */
const potential = (passing: number): number => 0.2 * (passing - 2);

export function reward(step: Step, budget: number): number {
  const prize = step.end === 'accepted' ? 1 : 0;
  // A whole budget costs half the prize, so even the slowest success is worth having.
  const cost = 0.5 / budget;
  // Every kind of end takes the bonus back. It then adds up to 0 over any episode, which leaves
  // the prize and the cost to rank them.
  const held = step.end ? 0 : potential(step.after);
  return prize - cost + held - potential(step.before);
}
