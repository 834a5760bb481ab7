import { DropsZero } from './flawed.ts';
import { goRight } from './go-right.ts';

// #region replay
// Long enough that two walks never agree by luck.
const walk = (seed: number) => goRight(new DropsZero({ length: 200, slip: 0.2 }), seed).join();

for (const seed of [2, 1, 0]) {
  const [first, second] = [walk(seed), walk(seed)];
  console.log(`seed ${seed}, twice: ${first === second ? 'the same walk' : 'different walks'}`);
}
// #endregion
