import fc from 'fast-check';
import { Corridor } from 'looplab/gym';

// #region arbitraries
const action = fc.constantFrom(0, 1);
const leaning = fc.oneof(
  { weight: 1, arbitrary: fc.constant(0) },
  { weight: 4, arbitrary: fc.constant(1) },
);

const arbitraries = {
  'default length': fc.array(action),
  '30, uniform': fc.array(action, { minLength: 30, maxLength: 30 }),
  '30, leaning right': fc.array(leaning, { minLength: 30, maxLength: 30 }),
};
// #endregion

function reachesGoal(actions: number[], length: number): boolean {
  const env = new Corridor({ length });
  env.reset();
  return actions.some((next) => env.step(next)[2]);
}

const LENGTHS = [3, 10, 20];
const row = (name: string, cells: unknown[]): string =>
  name.padEnd(18) + cells.map((cell) => String(cell).padStart(10)).join('');

const headings = LENGTHS.map((length) => `${length} cells`);
console.log(row('actions', headings));
for (const [name, arbitrary] of Object.entries(arbitraries)) {
  const walks = fc.sample(arbitrary, { numRuns: 1_000, seed: 1 });
  const reached = LENGTHS.map((length) => walks.filter((walk) => reachesGoal(walk, length)).length);
  console.log(row(name, reached));
}
