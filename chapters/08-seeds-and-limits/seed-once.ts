import { Corridor } from 'looplab/gym';
import { goRight } from './go-right.ts';

// #region once
function stepsToGoal(seeds: (number | undefined)[]): string {
  const env = new Corridor({ slip: 0.2 });
  return seeds.map((seed) => goRight(env, seed).length - 1).join(' ');
}

const once = [7, undefined, undefined, undefined, undefined];
console.log('seeded every time: ', stepsToGoal([7, 7, 7, 7, 7]));
console.log('seeded once:       ', stepsToGoal(once));
console.log('and the same again:', stepsToGoal(once));
// #endregion
