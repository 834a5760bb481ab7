import fc from 'fast-check';
import { Corridor, make, SyncVectorEnv, type Transition } from 'looplab/gym';
import { careless } from './careless.ts';
import { picture, table } from './walks.ts';

function transitionsOf(limit: number, script: number[][]): Transition[] {
  const corridor = () => make('Corridor-v0', { maxEpisodeSteps: limit });
  return [...careless(new SyncVectorEnv([corridor]), script)];
}

// #region property
const model = new Corridor().model();
const isPossible = ({ observation, action, reward, next }: Transition): boolean =>
  model.outcomes(observation, action).some((one) => one.next === next && one.reward === reward);

const property = fc.property(
  fc.integer({ min: 2, max: 20 }), // the time limit
  fc.array(fc.tuple(fc.constantFrom(1, 0))), // one corridor's action at each step
  (limit, script) => transitionsOf(limit, script).every(isPossible),
);
// #endregion

const { counterexample } = fc.check(property, { seed: 1 });
if (counterexample) {
  console.log(`Fails with a time limit of ${counterexample[0]}:\n`);
  const rows = transitionsOf(...counterexample).map((transition) => [
    picture(transition.observation, 10),
    transition.action ? 'right' : 'left',
    picture(transition.next, 10),
    String(transition.reward).padStart(4),
    isPossible(transition) ? '' : '<- impossible',
  ]);
  console.log(table([['from', 'action', 'to', 'reward'], ...rows]).join('\n'));
}
