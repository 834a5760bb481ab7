import type { makeBatch } from '../../../solutions/10-speed/batched-corridor.ts';
import type { Case } from './batched-corridor.ts';

const flag = (value: unknown): unknown => (value === 0 || value === 1 ? value === 1 : value);

export function drive(learner: { makeBatch: typeof makeBatch }, given: Case): unknown {
  const { calls, ...rules } = given;
  const batch = learner.makeBatch(rules);
  const arrays = new Set<unknown>();
  let types: unknown[] = [];

  const play = calls.map((call) => {
    if (typeof call === 'number') {
      return Array.from(batch.reset(call) ?? [], (observation) => ({ observation }));
    }
    const result = batch.step(Uint8Array.from(call));
    if (!Array.isArray(result)) throw new TypeError('step() did not return its result');
    const [cells, rewards, terminated, truncated] = result;
    for (const array of [result, cells, rewards, terminated, truncated]) arrays.add(array);
    types = result.slice(0, 4).map((array) => array?.constructor.name);
    return call.map((_, i) => ({
      observation: cells?.[i],
      reward: rewards?.[i],
      terminated: flag(terminated?.[i]),
      truncated: flag(truncated?.[i]),
    }));
  });
  return { play, types, arrays: arrays.size };
}
