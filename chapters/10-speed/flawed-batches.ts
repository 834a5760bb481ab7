// The batches that `equivalence-property` must tell apart: a right one, with one flaw switched on.
import { Rng } from 'looplab/gym';
import type { Case, Walk } from '../../solutions/10-speed/equivalence-property.ts';

export type Flaw =
  | 'rounds'
  | 'hides-truncation'
  | 'false-goal'
  | 'stale-clock'
  | 'resets-neighbours'
  | 'extra-draw'
  | 'short-table';

const TABLE_SIZE = 8;

export function playBatch(
  { length, limit, slip, seed, actions }: Case,
  flaw?: Flaw,
): Walk<0 | 1>[] {
  const corridors = (actions[0] ?? []).map((_, i) => {
    const walk: Walk<0 | 1> = { cells: [], rewards: [], terminated: [], truncated: [] };
    return { walk, cell: 0, elapsed: 0, rng: slip > 0 ? new Rng(seed + i) : undefined };
  });
  const hasEnded = ({ walk }: (typeof corridors)[number]): boolean =>
    walk.terminated.at(-1) === 1 || walk.truncated.at(-1) === 1;

  for (const row of actions) {
    const resetsAll = flaw === 'resets-neighbours' && corridors.some(hasEnded);
    for (const [i, corridor] of corridors.entries()) {
      const { walk, rng } = corridor;
      let [reward, terminated, truncated] = [0, false, false];
      if (resetsAll || hasEnded(corridor)) {
        if (flaw === 'extra-draw') rng?.random();
        if (flaw !== 'stale-clock' || corridor.elapsed === limit) corridor.elapsed = 0;
        corridor.cell = 0;
      } else {
        const slips = rng !== undefined && rng.random() < slip;
        corridor.cell = Math.max(0, corridor.cell + ((row[i] === 1) !== slips ? 1 : -1));
        terminated = corridor.cell === length - 1;
        truncated = ++corridor.elapsed === limit;
        reward = terminated ? 1 : -0.1;
      }
      if (flaw === 'short-table' && corridor.cell >= TABLE_SIZE) reward = 0;
      if (flaw === 'hides-truncation' && terminated) truncated = false;
      if (flaw === 'false-goal' && truncated) terminated = true;
      walk.cells.push(corridor.cell);
      walk.rewards.push(flaw === 'rounds' && slip > 0 ? Math.fround(reward) : reward);
      walk.terminated.push(terminated ? 1 : 0);
      walk.truncated.push(truncated ? 1 : 0);
    }
  }
  return corridors.map(({ walk }) => walk);
}
