import { Rng } from 'looplab/gym';

export interface Rules {
  count: number;
  length: number;
  limit: number;
  slip: number;
}

/** Each is indexed by corridor. A flag is 0 or 1. */
export type Result = [
  cells: Int32Array,
  rewards: Float64Array,
  terminated: Uint8Array,
  truncated: Uint8Array,
];

export function makeBatch({ count, length, limit, slip }: Rules) {
  const cells = new Int32Array(count);
  const rewards = new Float64Array(count);
  const terminated = new Uint8Array(count);
  const truncated = new Uint8Array(count);
  const result: Result = [cells, rewards, terminated, truncated];
  // Not a Uint8Array, which would go from 255 back to 0.
  const elapsed = new Int32Array(count);
  const rngs: Rng[] = [];

  // Every column, because whatever is not written over is left from the last step.
  function restart(i: number): void {
    cells[i] = rewards[i] = terminated[i] = truncated[i] = elapsed[i] = 0;
  }

  function advance(i: number, action: number): void {
    const slips = (rngs[i] as Rng).random() < slip;
    const goesRight = (action === 1) !== slips;
    const cell = Math.max(0, (cells[i] as number) + (goesRight ? 1 : -1));
    const steps = (elapsed[i] as number) + 1;
    const isGoal = cell === length - 1;

    cells[i] = cell;
    elapsed[i] = steps;
    rewards[i] = isGoal ? 1 : -0.1;
    terminated[i] = isGoal ? 1 : 0;
    truncated[i] = steps === limit ? 1 : 0;
  }

  return {
    reset(seed: number): Int32Array {
      for (let i = 0; i < count; i++) {
        restart(i);
        rngs[i] = new Rng(seed + i);
      }
      return cells;
    },
    step(actions: Uint8Array): Result {
      for (let i = 0; i < count; i++) {
        // The flags still hold the last step's answer, so they say who is waiting for a reset.
        if (terminated[i] || truncated[i]) restart(i);
        else advance(i, actions[i] as number);
      }
      return result;
    },
  };
}
