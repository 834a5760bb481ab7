import { distance } from 'fastest-levenshtein';

/** `count(1, 'step')` is "1 step", and `count(2000, 'step')` is "2,000 steps". */
export function count(amount: number, noun: string): string {
  // Grouped by hand: toLocaleString differs between machines, and the sandbox has none.
  const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${noun}${amount === 1 ? '' : 's'}`;
}

/** " Did you mean x?" when `typed` is near one of `names`, and otherwise nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const gap = (name: string): number => distance(typed.toLowerCase(), name.toLowerCase());
  const [nearest] = [...names].sort((a, b) => gap(a) - gap(b));
  const isNear = nearest !== undefined && gap(nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? ` Did you mean ${nearest}?` : '';
}
