// What the checks of the corridor's exercises share: its rules, and a way to draw a walk.
import { show } from 'looplab/course';

export type Move = number | 'reset';

/** One call of `reset` or `step`. It may come from a learner's code, so nothing in it is trusted. */
export interface Footprint {
  readonly call: string;
  readonly cell: unknown;
  readonly reward?: unknown;
  readonly terminated?: unknown;
  readonly truncated?: unknown;
  readonly remark?: string | undefined;
}

export const callOf = (move: Move): string => (move === 'reset' ? 'reset()' : `step(${move})`);

/** What the rules say of one step. */
export function ruleFor(from: number, action: number, length = 10) {
  const cell = Math.min(Math.max(from + (action === 1 ? 1 : -1), 0), length - 1);
  const terminated = cell === length - 1;
  return { cell, reward: terminated ? 1 : -0.1, terminated, truncated: false };
}

/** A line for each call: `A` is the agent, `G` the goal, and the bars are the walls. */
export function drawWalk(walk: readonly Footprint[], length = 10): string[] {
  const width = Math.max(...walk.map(({ call }) => call.length));
  return walk.map(({ call, cell, reward, terminated, truncated, remark }) => {
    const floor = [...` |${'.'.repeat(length - 1)}G| `];
    if (typeof cell === 'number' && Number.isInteger(cell)) {
      floor[cell < 0 ? 0 : cell >= length ? length + 3 : cell + 2] = 'A';
    }
    const facts = [
      `cell ${show(cell)}`,
      reward !== undefined && `reward ${show(reward)}`,
      terminated === true && 'terminated',
      truncated === true && 'truncated',
      remark,
    ];
    return `${call.padEnd(width)} ${floor.join('')} ${facts.filter(Boolean).join(', ')}`;
  });
}
