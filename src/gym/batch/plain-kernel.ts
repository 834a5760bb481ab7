import { GOAL_REWARD, STEP_REWARD } from '../envs/corridor.ts';
import { Rng } from '../random/rng.ts';
import { bytesFor, columnsIn, type Kernel, type Rules } from './columns.ts';

export function plainKernel(size: number, { goal, slip, limit, sameStep }: Rules): Kernel {
  const columns = columnsIn(new ArrayBuffer(bytesFor(size)), size);
  const { rewards, cells, finalCells, elapsed, actions, terminated, truncated, ended } = columns;
  const tick = limit === 0 ? 0 : 1;
  const words = new Int32Array(cells.buffer);
  const rngs: Rng[] = [];

  function applySlips(): void {
    for (let i = 0; i < size; i++) {
      // A step that only resets draws nothing, or the stream would part from a single corridor's.
      if (!sameStep && ended[i] === 1) continue;
      actions[i] = (actions[i] as number) ^ +((rngs[i] as Rng).random() < slip);
    }
  }

  function advance(): void {
    if (slip > 0) applySlips();
    for (let i = 0; i < size; i++) {
      // Actions are unpredictable, so the move is arithmetic and not an `if`: add 1 or -1, and
      // then add the sign bit, which turns -1 back into 0. Ends are rare, so they may branch.
      let cell = ((cells[i] as number) + ((actions[i] as number) << 1) - 1) | 0;
      cell = (cell + (cell >>> 31)) | 0;
      let steps = ((elapsed[i] as number) + tick) | 0;
      let reward = STEP_REWARD;

      if (ended[i] === 1) {
        terminated[i] = truncated[i] = ended[i] = 0;
        if (!sameStep) cell = steps = reward = 0;
      }
      if (cell === goal || (steps === limit && limit > 0)) {
        if (cell === goal) reward = GOAL_REWARD;
        terminated[i] = cell === goal ? 1 : 0;
        truncated[i] = steps === limit ? tick : 0;
        ended[i] = 1;
        finalCells[i] = cell;
        if (sameStep) cell = steps = 0;
      }
      cells[i] = cell;
      elapsed[i] = steps;
      rewards[i] = reward;
    }
  }

  function anyHas(column: Uint8Array, bits: number): boolean {
    const first = column.byteOffset >> 2;
    const end = first + ((size + 3) >> 2);
    let seen = 0;
    for (let i = first; i < end; i++) seen |= words[i] as number;
    return (seen & Math.imul(bits, 0x01010101)) !== 0;
  }

  const seed: Kernel['seed'] = (index, seed) => {
    rngs[index] = new Rng(seed);
  };
  return { columns, seed, anyHas, advance };
}
