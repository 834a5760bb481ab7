import type * as solution from '../../../solutions/10-speed/autoreset.ts';
import { roamingCorridor } from '../roaming-corridor.ts';
import type { Case } from './autoreset.ts';

/** A transition may carry more than these, and that is no fault. */
function fieldsOf(transition: solution.Transition | undefined): unknown {
  if (!transition) return transition;
  const { observation, action, reward, next, terminated } = transition;
  return { observation, action, reward, next, terminated };
}

export function drive(learner: typeof solution, given: Case): unknown {
  const { mode, count, length, limit, calls, recorded } = given;
  if (recorded) {
    const listed = learner.transitions(mode, recorded.first, recorded.log);
    return { play: [], transitions: Array.isArray(listed) ? listed.map(fieldsOf) : listed };
  }
  const envs = Array.from({ length: count }, () => roamingCorridor(length, limit));
  const vector = learner.makeVector(envs, mode);
  const play = calls.map((call) =>
    typeof call === 'number'
      ? Array.from(vector.reset(call) ?? [], (observation) => ({ observation }))
      : Array.from(vector.step([...call]) ?? [], (step) => ({ ...step })),
  );
  return { play };
}
