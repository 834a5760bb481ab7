// The environment that the check of `autoreset` hands out. It enters the sandbox, so it imports
// no code.
import type { Env } from '../../solutions/10-speed/autoreset.ts';

/**
 * A corridor under a time limit, where each episode starts one cell further on than the last. So
 * a reset that is faked, repeated or seeded again shows in the observations.
 */
export function roamingCorridor(length: number, limit: number): Env {
  const goal = length - 1;
  let start = 0;
  let cell = 0;
  let elapsed = 0;
  return {
    reset({ seed } = {}) {
      start = (seed ?? start + 1) % goal;
      cell = start;
      elapsed = 0;
      return [cell, {}];
    },
    step(action) {
      cell = action === 1 ? Math.min(cell + 1, goal) : Math.max(cell - 1, 0);
      elapsed++;
      return [cell, cell === goal ? 1 : -0.1, cell === goal, elapsed >= limit, {}];
    },
  };
}
