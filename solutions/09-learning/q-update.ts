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

export function update(q: number[][], step: Step, { learningRate, discount }: Settings): void {
  // `truncated` plays no part: the task would have gone on, so the future counts as ever.
  // And the best estimate may be below 0, so a search for it cannot start from 0.
  const future = step.terminated ? 0 : Math.max(...(q[step.next] as number[]));
  const target = step.reward + discount * future;

  const row = q[step.observation] as number[];
  const estimate = row[step.action] as number;
  row[step.action] = estimate + learningRate * (target - estimate);
}
