import { FirstDraft } from './first-draft.ts';

for (const actions of [Array(9).fill(1), [1, 0, 0, 0, 1, 0, 0, 0, 0]]) {
  const env = new FirstDraft();
  const [start] = env.reset();
  const cells = [start, ...actions.map((action) => env.step(action)[0])];
  console.log(`actions ${actions.join(' ')}   cells ${cells.join(' ')}`);
}
