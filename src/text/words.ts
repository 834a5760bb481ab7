import { distance } from 'fastest-levenshtein';

/** 2000 as "2,000". toLocaleString differs from machine to machine, and the sandbox has none. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `count(1, 'step')` is "1 step", and `count(2000, 'step')` is "2,000 steps". */
export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** " Did you mean x?" when `typed` is near one of `names`, and otherwise nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const gap = (name: string): number => distance(typed.toLowerCase(), name.toLowerCase());
  const [nearest] = [...names].sort((a, b) => gap(a) - gap(b));
  const isNear = nearest !== undefined && gap(nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? ` Did you mean ${nearest}?` : '';
}

/** Someone else's message as the end of a sentence. It may have a full stop already. */
export function withFullStop(message: string): string {
  return message.endsWith('.') ? message : `${message}.`;
}
