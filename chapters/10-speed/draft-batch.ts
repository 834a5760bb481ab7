// A first try at a batch. It has a bug, which check-equivalence.ts finds.
const GOAL = 9;

// #region draft
/** Corridors of ten cells, with next-step autoreset, no time limit and no slips. */
export function draftBatch(count: number) {
  const cells = new Int32Array(count);
  const rewards = new Float64Array(count);
  const terminated = new Uint8Array(count);
  const truncated = new Uint8Array(count);
  const result = [cells, rewards, terminated, truncated, {}] as const;

  return {
    reset() {
      terminated.fill(0);
      return [cells.fill(0), {}] as const;
    },
    step(actions: ArrayLike<number>) {
      for (let i = 0; i < count; i++) {
        if (terminated[i]) {
          cells[i] = terminated[i] = 0;
          continue;
        }
        const cell = Math.max(0, (cells[i] as number) + (actions[i] ? 1 : -1));
        cells[i] = cell;
        rewards[i] = cell === GOAL ? 1 : -0.1;
        terminated[i] = cell === GOAL ? 1 : 0;
      }
      return result;
    },
  };
}
// #endregion
