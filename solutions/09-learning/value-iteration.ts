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

export function discountedReturn(rewards: number[], discount: number): number {
  // From the end backwards, a return is one reward plus the discounted return after it.
  return rewards.reduceRight((later, reward) => reward + discount * later, 0);
}

export function valueIteration(model: Model, discount: number): Solution {
  let values: number[] = Array(model.states).fill(0);

  function worth(state: number, action: number): number {
    let sum = 0;
    for (const { probability, next, reward, terminated } of model.outcomes(state, action)) {
      const future = terminated ? 0 : (values[next] as number);
      sum += probability * (reward + discount * future);
    }
    return sum;
  }

  const actions = Array.from({ length: model.actions }, (_, action) => action);
  for (;;) {
    const worths = values.map((_, state) => actions.map((action) => worth(state, action)));
    const improved = worths.map((row) => Math.max(...row));
    // Values can fall as well as rise, so it is the size of the change that counts.
    const moved = improved.some((value, i) => Math.abs(value - (values[i] as number)) > 1e-6);
    values = improved;
    if (!moved) return { values, policy: worths.map((row) => row.indexOf(Math.max(...row))) };
  }
}
