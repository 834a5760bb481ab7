import { Corridor, valueIteration } from 'looplab/gym';
import { practise } from './practise.ts';
import { CELLS, printRow } from './table.ts';

// #region learners
const learners = {
  careful: practise((terminated) => terminated),
  hasty: practise((terminated, truncated) => terminated || truncated),
};
// #endregion

const exact = valueIteration(new Corridor().model(), { discount: 0.9 });
printRow('cell', CELLS.map(String));
printRow('exact', exact.values.slice(0, CELLS.length));
for (const [name, learner] of Object.entries(learners)) {
  const values = CELLS.map((cell) => Math.max(...learner.values(cell)));
  const arrows = CELLS.map((cell) => (learner.best(cell) === 1 ? '→' : '←'));
  printRow(name, values);
  printRow('', arrows);
}
