import fc from 'fast-check';
import { Corridor, TimeLimit, valueIteration } from 'looplab/gym';

const { values } = valueIteration(new Corridor().model(), { discount: 0.9 });

/** The target of the last step played, for a learner that already has the exact values. */
function lastTarget(actions: number[], limit: number, isHasty: boolean): number {
  const env = new TimeLimit(new Corridor(), limit);
  env.reset();
  let target = 0;
  for (const action of actions) {
    const [next, reward, terminated, truncated] = env.step(action);
    const isEnd = terminated || (isHasty && truncated);
    target = reward + (isEnd ? 0 : 0.9 * (values[next] ?? 0));
    if (terminated || truncated) break;
  }
  return target;
}

for (const [name, isHasty] of Object.entries({ careful: false, hasty: true })) {
  // #region property
  const walks = fc.array(fc.constantFrom(0, 1), { minLength: 1 });
  const property = fc.property(walks, (actions) => {
    const cutShort = lastTarget(actions, actions.length, isHasty);
    const withTimeLeft = lastTarget(actions, actions.length + 1, isHasty);
    return cutShort === withTimeLeft;
  });
  // #endregion
  const [actions] = fc.check(property, { seed: 1 }).counterexample ?? [];
  console.log(`${name}: ${actions ? `violated by the actions ${fc.stringify(actions)}` : 'holds'}`);
  for (const limit of actions ? [actions.length, actions.length + 1] : []) {
    const target = lastTarget(actions ?? [], limit, isHasty);
    console.log(`  under a limit of ${limit}, the target is ${target.toFixed(2)}`);
  }
}
