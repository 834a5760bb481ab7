import type SlipperyCorridor from '../../../solutions/08-seeds-and-limits/slippery.ts';
import type { Case } from './slippery.ts';

export function drive(learner: { default: typeof SlipperyCorridor }, given: Case): unknown {
  const env = new learner.default({ slip: given.slip });

  /** `observation` is how it arrived. `kept` is the thing itself, read when all is over. */
  const note = (kept: unknown, rest: object = {}) => {
    const observation = Array.isArray(kept) ? [...kept] : kept;
    if (given.scribbles && Array.isArray(kept)) kept.fill(5);
    return { observation, kept, ...rest };
  };

  return given.episodes.map(({ seed, actions }) => {
    const calls = [note((seed === undefined ? env.reset() : env.reset({ seed }))[0])];
    for (const action of actions) {
      const [observation, reward, terminated, truncated] = env.step(action);
      calls.push(note(observation, { reward, terminated, truncated }));
      if (terminated) break;
    }
    return calls;
  });
}
