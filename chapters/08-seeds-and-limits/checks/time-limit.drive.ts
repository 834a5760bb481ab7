import { Corridor, type ResetArguments, type ResetResult, type StepResult } from 'looplab/gym';
import type { TimeLimit } from '../../../solutions/08-seeds-and-limits/time-limit.ts';
import type { Case } from './time-limit.ts';

export function drive(learner: { TimeLimit: typeof TimeLimit }, given: Case): unknown {
  const corridor = new Corridor({ length: given.length });
  let steps = 0;
  // Each info says what the inner environment was given, to show that it arrived.
  const inner = {
    actionSpace: corridor.actionSpace,
    observationSpace: corridor.observationSpace,
    reset(args?: ResetArguments): ResetResult<number> {
      steps = 0;
      return [corridor.reset()[0], { ...args }];
    },
    step(action: number): StepResult<number> {
      const [cell, reward, terminated] = corridor.step(action);
      steps += 1;
      return [cell, reward, terminated, steps === given.innerLimit, { steps }];
    },
  };

  const env = new learner.TimeLimit(inner, given.maxSteps);
  const episodes = given.episodes.map(({ args, actions }) => {
    const results: unknown[] = [args ? env.reset(args) : env.reset()];
    for (const action of actions) {
      if (given.hasNeighbour) {
        const neighbour = new learner.TimeLimit(new Corridor(), given.maxSteps + 5);
        neighbour.reset();
        neighbour.step(0);
      }
      const result = env.step(action);
      results.push(result);
      if (result?.[2] || result?.[3]) break;
    }
    return results;
  });
  const hasSpaces =
    env.actionSpace === inner.actionSpace && env.observationSpace === inner.observationSpace;
  return { episodes, hasSpaces };
}
