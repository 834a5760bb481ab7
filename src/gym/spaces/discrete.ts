import { brief, isList } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireOptions, requireWhole } from '../../text/require.ts';
import { SeededSpace } from './space.ts';

/** One entry for each choice: 1 or true if it is allowed, 0 or false if not. */
export type Mask = ArrayLike<number | boolean>;

/** The `n` whole numbers from `start` up. */
export class Discrete extends SeededSpace<number> {
  readonly n: number;
  readonly start: number;

  constructor(n: number, options: { start?: number } = {}) {
    super();
    const { start = 0 } = requireOptions('Discrete', options, ['start']);
    this.n = requireWhole("Discrete's n", n, 1);
    this.start = requireWhole("Discrete's start", start);
    requireWhole("Discrete's last value", start + (n - 1));
  }

  contains(value: unknown): boolean {
    return isAmong(value, this.start, this.n);
  }

  /** Takes `mask` or `{ mask }`. One that allows nothing gives `start`, as in Gymnasium. */
  sample(only?: Mask | { mask?: Mask }): number {
    const mask = only && typeof only === 'object' && !('length' in only) ? only.mask : only;
    if (mask === undefined) return this.start + this.rng.integers(0, this.n);

    const allowed = flagsOf('mask', mask, this.n).flatMap((flag, index) => (flag ? [index] : []));
    if (allowed.length === 0) return this.start;
    return this.start + (allowed[this.rng.integers(0, allowed.length)] as number);
  }

  override toString(): string {
    return this.start === 0 ? `Discrete(${this.n})` : `Discrete(${this.n}, start ${this.start})`;
  }
}

export function isAmong(value: unknown, start: number, n: number): boolean {
  return (
    typeof value === 'number' && Number.isInteger(value) && value >= start && value < start + n
  );
}

export function flagsOf(name: string, mask: unknown, length: number): boolean[] {
  const entries = isList(mask) ? Array.from(mask) : [];
  const isFlag = (entry: unknown): boolean => typeof entry === 'boolean' || isAmong(entry, 0, 2);
  if (entries.length === length && entries.every(isFlag)) return entries.map(Boolean);
  throw new InputError(
    `The ${name} must be a list of ${length} entries, each 0, 1, false or true, but it is ${brief(mask)}.`,
  );
}
