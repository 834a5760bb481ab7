import type Corridor from '../../../solutions/07-corridor/corridor.ts';
import type { Case } from './corridor.ts';

export function drive(learner: { default: typeof Corridor }, given: Case): unknown {
  const { length, moves, hasNeighbour } = given;
  const env = length === 10 ? new learner.default() : new learner.default({ length });
  const neighbour = hasNeighbour ? new learner.default({ length: length + 1 }) : undefined;
  const results: unknown[] = [];
  let hasEnded = false;

  for (const move of ['reset' as const, ...moves]) {
    if (hasEnded && move !== 'reset') break;
    let result: unknown;
    try {
      result = move === 'reset' ? env.reset() : env.step(move);
    } catch (error) {
      if (move === 'reset' || move === 0 || move === 1) throw error;
      result = 'threw';
    }
    results.push(Array.isArray(result) ? [...result] : result);
    hasEnded = Array.isArray(result) && result[2] === true;
    neighbour?.reset();
    neighbour?.step(1);
  }

  const near = Array.from({ length: length + 3 }, (_, index) => index - 1);
  return {
    results,
    actions: near.filter((value) => env.actionSpace.contains(value)),
    observations: near.filter((value) => env.observationSpace.contains(value)),
  };
}
