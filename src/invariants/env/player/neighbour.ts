import { Rng } from '../../../gym/random/rng.ts';
import { isWellFormed } from '../script.ts';
import type { Instance } from './instance.ts';

/** Names the call that comes next, so that a failure can be laid at its door. */
export type Announce = (during: string) => unknown;

const LONGEST_EPISODE = 30;

/**
 * A second instance that minds its own business. It is made only after the first one's reset, and
 * resets and steps between that one's steps, so whatever the two share gets disturbed.
 */
export function neighbourOf(
  create: (luck: number) => Promise<Instance>,
  actions: readonly unknown[],
  announce: Announce,
): { move(): Promise<void>; close(): Promise<unknown> } {
  const rng = new Rng(0);
  let instance: Instance | undefined;
  let stepsLeft = 0;
  let isFirst = true;

  async function move(): Promise<void> {
    instance ??= await create(0);
    if (stepsLeft === 0) {
      await announce("a second instance's reset");
      await instance.reset({ seed: rng.integers(2, 2 ** 31), form: 'object', actions: [] });
      stepsLeft = rng.integers(1, LONGEST_EPISODE);
    }
    await announce("a second instance's step");
    // The last action first: in the commonest layout it is the one that leaves the start.
    const action = actions.at(isFirst ? -1 : rng.integers(0, actions.length));
    isFirst = false;
    const { call } = await instance.step(action);
    const hasEnded = !isWellFormed(call) || call.terminated || call.truncated;
    stepsLeft = hasEnded ? 0 : stepsLeft - 1;
  }
  return { move, close: async () => instance?.env.close?.() };
}
