/** One line of a table: a name, and then numbers or headings in columns. */
export function printRow(name: string, entries: readonly (number | string)[]): void {
  const texts = entries.map((entry) => (typeof entry === 'number' ? entry.toFixed(2) : entry));
  console.log(name.padEnd(14) + texts.map((text) => text.padStart(7)).join(''));
}

/** The corridor's cells, but for the goal, from which there is no step. */
export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
