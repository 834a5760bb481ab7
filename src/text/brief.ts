import { oneLine } from './printable.ts';
import { show } from './show.ts';

const WIDTH = 110;

/** A value on one line, for a message in which `'3'`, `3` and `[3]` must look different. */
export function brief(value: unknown): string {
  // The checker does this at every step, so it skips work whose result would not be seen.
  if (typeof value === 'number') return String(value);
  const head = isList(value) ? (value as unknown[]).slice(0, WIDTH / 2) : value;
  return oneLine(show(head), WIDTH);
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
