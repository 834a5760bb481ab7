import type { RunPlan } from './plan.ts';
import type { RunEnding, RunRecord } from './record.ts';
import { World } from './world.ts';

/**
 * One run in a new world, until `act` is done or the world gives up on it. Unlike `simulate`, this
 * needs no timers, so it suits only plans that declare no feature: nothing in those waits.
 */
export async function play(
  plan: RunPlan,
  salt: string,
  act: (world: World) => Promise<RunEnding | undefined>,
): Promise<RunRecord> {
  return new Promise((resolve, reject) => {
    const end = (ending: RunEnding | undefined): void => {
      world.record.ending ??= ending;
      resolve(world.record);
    };
    const world = new World(plan, salt, { giveUp: end, progress() {} });
    act(world).then(end, reject);
  });
}
