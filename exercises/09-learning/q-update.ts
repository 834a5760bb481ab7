// `update` learns from one step, by changing q[observation][action] in place and no other entry.
// That estimate moves `learningRate` of the way to the target, `reward + discount * future`.
//
// The future is the highest estimate for `next`, as the table stood before this update. But if
// the task itself is over, the future is 0, whatever the table says. A row may have any length from 1.

export interface Step {
  observation: number;
  action: number;
  reward: number;
  /** The observation that the step gave. */
  next: number;
  terminated: boolean;
  truncated: boolean;
}

export interface Settings {
  learningRate: number;
  discount: number;
}

// TODO: this gets the future wrong in two ways.
export function update(q: number[][], step: Step, { learningRate, discount }: Settings): void {
  const done = step.terminated || step.truncated;
  let future = 0;
  if (!done) {
    for (const estimate of q[step.next] as number[]) {
      if (estimate > future) future = estimate;
    }
  }
  const target = step.reward + discount * future;

  const row = q[step.observation] as number[];
  const estimate = row[step.action] as number;
  row[step.action] = estimate + learningRate * (target - estimate);
}
