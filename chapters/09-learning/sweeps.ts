import { CELLS, printRow } from './table.ts';

// #region sweep
function sweep(values: number[]): number[] {
  const worthOfGoingTo = (next: number) => (next === 9 ? 1 : -0.1 + 0.9 * (values[next] ?? 0));
  return CELLS.map((cell) =>
    Math.max(worthOfGoingTo(Math.max(cell - 1, 0)), worthOfGoingTo(cell + 1)),
  );
}
// #endregion

printRow('cell', CELLS.map(String));
let values = CELLS.map(() => 0);
for (let count = 1; count <= 10; count++) {
  values = sweep(values);
  if (count <= 3 || count >= 8) printRow(`sweep ${count}`, values);
  if (count === 4) console.log('…');
}
