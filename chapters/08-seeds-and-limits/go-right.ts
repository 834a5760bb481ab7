import type { Corridor } from 'looplab/gym';

/** Resets, walks right until the goal, and gives the cells on the way. */
export function goRight(env: Corridor, seed?: number): number[] {
  const cells = [env.reset({ seed })[0]];
  for (;;) {
    const [cell, , terminated] = env.step(1);
    cells.push(cell);
    if (terminated) return cells;
  }
}
