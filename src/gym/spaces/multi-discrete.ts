import { brief, isList } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireOptions, requireWhole } from '../../text/require.ts';
import { isAmong } from './discrete.ts';
import { SeededSpace } from './space.ts';

/** Several choices at once: entry i is one of the `nvec[i]` whole numbers from `start[i]` up. */
export class MultiDiscrete extends SeededSpace<number[]> {
  readonly nvec: readonly number[];
  readonly start: readonly number[];

  constructor(nvec: ArrayLike<number>, options: { start?: ArrayLike<number> } = {}) {
    super();
    if (!isList(nvec) || nvec.length === 0) {
      throw new InputError(
        `MultiDiscrete takes a list of sizes such as [2, 3], not ${brief(nvec)}.`,
      );
    }
    this.nvec = Array.from(nvec, (n) => requireWhole('Each size in a MultiDiscrete', n, 1));

    const { start = this.nvec.map(() => 0) } = requireOptions('MultiDiscrete', options, ['start']);
    if (!isList(start) || start.length !== nvec.length) {
      throw new InputError(
        `MultiDiscrete needs one start for each of the sizes ${brief(nvec)}, but has ${brief(start)}.`,
      );
    }
    this.start = Array.from(start, (first) => requireWhole('Each start in a MultiDiscrete', first));
  }

  contains(value: unknown): boolean {
    // NumPy refuses an array of floats here, however round its values are.
    const holdsFloats = value instanceof Float32Array || value instanceof Float64Array;
    if (!isList(value) || holdsFloats || value.length !== this.nvec.length) return false;
    return this.nvec.every((n, i) => isAmong(value[i], this.start[i] as number, n));
  }

  sample(): number[] {
    return this.nvec.map((n, i) => Math.floor(this.rng.random() * n) + (this.start[i] as number));
  }

  override toString(): string {
    const start = this.start.some((first) => first !== 0) ? `, start ${brief(this.start)}` : '';
    return `MultiDiscrete(${brief(this.nvec)}${start})`;
  }
}
