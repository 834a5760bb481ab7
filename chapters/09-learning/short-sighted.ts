import { Corridor, make } from 'looplab/gym';

const model = new Corridor().model();
const pays = (cell: number, action: number): number =>
  model.outcomes(cell, action).reduce((sum, one) => sum + one.probability * one.reward, 0);

// #region policy
const shortSighted = (cell: number): number => (pays(cell, 1) > pays(cell, 0) ? 1 : 0);
// #endregion

const env = make('Corridor-v0');
let [cell] = env.reset();
let total = 0;
for (let steps = 1; ; steps++) {
  const [next, reward, terminated, truncated] = env.step(shortSighted(cell));
  cell = next;
  total += reward;
  if (terminated || truncated) {
    const end = terminated ? 'terminated' : 'truncated';
    console.log(`${end} in cell ${cell} after ${steps} steps, return ${total.toFixed(1)}`);
    break;
  }
}
