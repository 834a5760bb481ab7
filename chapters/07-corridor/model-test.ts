import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { Corridor } from 'looplab/gym';
import { checkEnv } from 'looplab/invariants';
import { LateEnd } from './late-end.ts';

// #region model
/** The rules of a corridor of three cells: what each action leads to, from each cell. */
const RULES = [
  { from: 0, action: 0, to: 0, reward: -0.1, terminated: false },
  { from: 0, action: 1, to: 1, reward: -0.1, terminated: false },
  { from: 1, action: 0, to: 0, reward: -0.1, terminated: false },
  { from: 1, action: 1, to: 2, reward: 1, terminated: true },
];

function followsTheRules(env: Corridor, actions: number[]): boolean {
  let [from] = env.reset();
  if (from !== 0) return false;
  for (const action of actions) {
    const [to, reward, terminated] = env.step(action);
    const step = { from, action, to, reward, terminated };
    if (!RULES.some((rule) => isDeepStrictEqual(rule, step))) return false;
    if (terminated) break;
    from = to;
  }
  return true;
}
// #endregion

for (const Subject of [Corridor, LateEnd]) {
  const { verdict } = await checkEnv(() => new Subject({ length: 3 }), { seed: 1, runs: 20 });
  const property = fc.property(fc.array(fc.constantFrom(0, 1)), (actions) =>
    followsTheRules(new Subject({ length: 3 }), actions),
  );
  const { counterexample } = fc.check(property, { seed: 1 });
  const found = counterexample ? `violated by ${fc.stringify(counterexample[0])}` : 'holds';
  console.log(`${Subject.name.padEnd(8)}   general invariants: ${verdict}   model: ${found}`);
}
