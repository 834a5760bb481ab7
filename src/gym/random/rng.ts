import { brief } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { Pcg64 } from './pcg64.ts';
import type { Seed } from './seed-sequence.ts';
import { standardExponential, standardNormal } from './ziggurat.ts';

/** The same numbers as NumPy's `default_rng(seed)`. With no seed, an unpredictable stream. */
export class Rng {
  private readonly bits: Pcg64;
  // `integers` needs only 32 of an output's 64 bits, and keeps the rest for its next call.
  private spare = 0;
  private hasSpare = false;

  constructor(seed?: Seed | null) {
    this.bits = new Pcg64(seed);
  }

  /** A number from 0 up to, but never, 1. */
  random(): number {
    const { bits } = this;
    bits.advance();
    return ((bits.high >>> 0) * 2 ** 21 + (bits.low >>> 11)) * 2 ** -53;
  }

  /** A whole number from `low` up to, but never, `high`. `integers(n)` is `integers(0, n)`. */
  integers(low: number, high?: number): number {
    if (high === undefined) return this.integers(0, low);
    if (!Number.isSafeInteger(low) || !Number.isInteger(high) || low >= high || high > 2 ** 53) {
      throw badRange('integers', 'safe whole numbers with low < high', low, high);
    }
    const size = high - low;
    if (size === 1) return low;
    if (size <= 2 ** 32) return low + this.below32(size);
    return Number(BigInt(low) + this.below64(BigInt(high) - BigInt(low)));
  }

  /** A number from `low` up to `high`. */
  uniform(low = 0, high = 1): number {
    if (![low, high, high - low].every(Number.isFinite) || low > high) {
      throw badRange('uniform', 'finite numbers with low <= high', low, high);
    }
    return low + (high - low) * this.random();
  }

  normal(mean = 0, deviation = 1): number {
    if (!Number.isFinite(mean) || !Number.isFinite(deviation) || deviation < 0) {
      throw badRange('normal', 'a finite mean and a deviation from 0 up', mean, deviation);
    }
    return mean + deviation * standardNormal(this.bits, () => this.random());
  }

  exponential(mean = 1): number {
    if (!Number.isFinite(mean) || mean < 0) throw badRange('exponential', 'a mean from 0 up', mean);
    return mean * standardExponential(this.bits, () => this.random());
  }

  /**
   * Lemire's method: the top half of `bits * size` is the answer. A few values of `bits` would make
   * some answers likelier than others; the bottom half gives those away, and they are drawn again.
   */
  private below32(size: number): number {
    for (;;) {
      const bits = this.next32();
      const bottom = Math.imul(bits, size) >>> 0;
      if (bottom >= size || bottom >= 2 ** 32 % size) {
        return Math.floor((bits * size - bottom) * 2 ** -32 + 0.5);
      }
    }
  }

  private below64(size: bigint): bigint {
    for (;;) {
      this.bits.advance();
      const product = ((BigInt(this.bits.high >>> 0) << 32n) | BigInt(this.bits.low >>> 0)) * size;
      // Not BigInt.asUintN, which can give a negative number in QuickJS.
      if (product % 2n ** 64n >= 2n ** 64n % size) return product >> 64n;
    }
  }

  private next32(): number {
    this.hasSpare = !this.hasSpare;
    if (!this.hasSpare) return this.spare >>> 0;
    this.bits.advance();
    this.spare = this.bits.high;
    return this.bits.low >>> 0;
  }
}

function badRange(method: string, needs: string, ...given: unknown[]): InputError {
  const call = `${method}(${given.map((value) => brief(value)).join(', ')})`;
  return new InputError(`${call} has no answer. Give it ${needs}.`);
}
