import { GOAL_REWARD, STEP_REWARD } from '../envs/corridor.ts';
import { Rng } from '../random/rng.ts';
import { bytesFor, type Columns, type CorridorRules, columnsIn, type Kernel } from './columns.ts';

export function plainKernel(size: number, rules: CorridorRules): Kernel {
  const buffer = new ArrayBuffer(bytesFor(size));
  const columns = columnsIn(buffer, size);
  const words = new Int32Array(buffer);
  const rngs: Rng[] = [];
  return {
    columns,
    seed(index, seed) {
      rngs[index] = new Rng(seed);
    },
    anyHas: (column, bits) => anyHas(words, column, bits),
    advance() {
      if (rules.slip > 0) applySlips(columns, rules, rngs);
      move(columns, rules);
    },
  };
}

// The loops below take what they need as arguments. Read from a closure, each array would be
// fetched and checked again for every corridor, as soon as there was a second batch.

function move(columns: Columns, { goal, limit, sameStep }: CorridorRules): void {
  const { rewards, cells, finalCells, elapsed, actions, terminated, truncated, ended } = columns;
  const tick = limit === 0 ? 0 : 1;
  const lastStep = limit === 0 ? -1 : limit;
  rewards.fill(STEP_REWARD);

  for (let i = 0; i < cells.length; i++) {
    // Actions are unpredictable, so the move is arithmetic and not an `if`: add 1 or -1, and then
    // add the sign bit, which turns -1 back into 0. Ends are rare, so they may branch.
    let cell = ((cells[i] as number) + ((actions[i] as number) << 1) - 1) | 0;
    cell = (cell + (cell >>> 31)) | 0;
    let steps = ((elapsed[i] as number) + tick) | 0;

    if (ended[i] === 1) {
      terminated[i] = truncated[i] = ended[i] = 0;
      if (!sameStep) rewards[i] = cell = steps = 0;
    }
    if (cell === goal || steps === lastStep) {
      if (cell === goal) rewards[i] = GOAL_REWARD;
      terminated[i] = cell === goal ? 1 : 0;
      truncated[i] = steps === lastStep ? 1 : 0;
      ended[i] = 1;
      finalCells[i] = cell;
      if (sameStep) cell = steps = 0;
    }
    cells[i] = cell;
    elapsed[i] = steps;
  }
}

function applySlips(
  { actions, ended }: Columns,
  { slip, sameStep }: CorridorRules,
  rngs: Rng[],
): void {
  for (let i = 0; i < actions.length; i++) {
    // A step that only resets draws nothing, or the stream would part from a single corridor's.
    if (!sameStep && ended[i] === 1) continue;
    actions[i] = (actions[i] as number) ^ +((rngs[i] as Rng).random() < slip);
  }
}

/** Reads the column through `words`, four bytes at a time. */
function anyHas(words: Int32Array, column: Uint8Array, bits: number): boolean {
  const first = column.byteOffset >> 2;
  const end = first + ((column.length + 3) >> 2);
  let seen = 0;
  for (let i = first; i < end; i++) seen |= words[i] as number;
  return (seen & Math.imul(bits, 0x01010101)) !== 0;
}
