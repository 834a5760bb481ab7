import fc from 'fast-check';
import { Corridor, SyncVectorEnv } from 'looplab/gym';
import { draftBatch } from './draft-batch.ts';
import { drawDifference, firstDifference, play } from './walks.ts';

// #region property
const corridor = () => new Corridor();
const slow = (script: number[][]) => play(new SyncVectorEnv([corridor, corridor]), [0, ...script]);
const fast = (script: number[][]) => play(draftBatch(2), [0, ...script]);
const agree = (script: number[][]) => firstDifference(slow(script), fast(script)) === undefined;

const coin = fc.constantFrom(1, 0);
const mostlyRight = fc.constantFrom(1, 1, 1, 0);
const generators = {
  'fair and short': fc.array(fc.tuple(coin, coin)),
  'leaning and long': fc.array(fc.tuple(mostlyRight, mostlyRight), { maxLength: 40, size: 'max' }),
};
// #endregion

const reachesGoal = (script: number[][]) =>
  slow(script)
    .flat()
    .some((one) => one.terminated);

for (const [name, scripts] of Object.entries(generators)) {
  const parameters = { seed: 2, numRuns: 100 };
  const goals = fc.sample(scripts, parameters).filter(reachesGoal).length;
  const { counterexample } = fc.check(fc.property(scripts, agree), parameters);
  console.log(`${name}: ${counterexample ? 'fails' : 'passes'}; ${goals} of 100 reach the goal`);
  if (!counterexample) continue;

  const [script] = counterexample;
  const given = { length: 10, calls: [0, ...script] };
  console.log(
    ['', ...drawDifference(given, slow(script), fast(script), ['slow', 'fast'])].join('\n'),
  );
}
