import type { StartedCall } from '../failure.ts';
import { type Episode, isWellFormed } from '../script.ts';
import type { Instance } from './instance.ts';

/** Names the call that comes next, so that a failure can be laid at its door. */
export type Announce = (during: StartedCall) => unknown;

/**
 * A second instance, which takes each step just before the first one does, under another seed.
 * It is made and reset in the middle of that one's episode, so whatever they share is disturbed.
 */
export class Neighbour {
  readonly #create: () => Promise<Instance>;
  readonly #announce: Announce;
  #instance: Instance | undefined;
  #following: Episode | undefined;
  #seed = 1_000;

  constructor(create: () => Promise<Instance>, announce: Announce) {
    this.#create = create;
    this.#announce = announce;
  }

  async step(action: unknown, episode: Episode): Promise<void> {
    this.#instance ??= await this.#create();
    if (this.#following !== episode) {
      await this.#announce({ method: 'reset', isNeighbour: true });
      await this.#instance.reset({ ...episode, seed: ++this.#seed });
    }
    await this.#announce({ method: 'step', isNeighbour: true });
    const { call } = await this.#instance.step(action);
    const hasEnded = !isWellFormed(call) || call.terminated || call.truncated;
    this.#following = hasEnded ? undefined : episode;
  }

  async close(): Promise<void> {
    await this.#instance?.env.close?.();
  }
}
