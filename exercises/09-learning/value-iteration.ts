// Work out a return, and then the exact answer for any model. Rewards may be negative. Each number
// that you give must be within 0.001 of the true one.

export interface Outcome {
  probability: number;
  next: number;
  reward: number;
  /** If true, nothing follows this step, whatever the value of `next` is. */
  terminated: boolean;
}

/** States and actions are numbered from 0. The probabilities of each list of outcomes add up to 1. */
export interface Model {
  states: number;
  actions: number;
  outcomes(state: number, action: number): readonly Outcome[];
}

export interface Solution {
  /** For each state, its value. */
  values: number[];
  /** For each state, an action with the highest worth. Of several that tie, any will do. */
  policy: number[];
}

/** The first reward counts in full, the second `discount` times, and so on. No rewards make 0. */
export function discountedReturn(rewards: number[], discount: number): number {
  // TODO
  return 0;
}

/** Here `discount` is from 0 to 0.9, so the values always settle. */
export function valueIteration(model: Model, discount: number): Solution {
  const values: number[] = Array(model.states).fill(0);
  const policy: number[] = Array(model.states).fill(0);
  // TODO: sweep until the values stop moving, and read off the policy.
  return { values, policy };
}
