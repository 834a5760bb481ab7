import { brief, isList } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireOneOf, requireOptions, requireWhole } from '../../text/require.ts';
import { type Bound, flatten, readBound, shapeOf } from './bounds.ts';
import { type ArrayOf, DTYPES, type Dtype, fitsIn } from './dtype.ts';
import { SeededSpace } from './space.ts';

export interface BoxOptions<D extends Dtype = Dtype> {
  low: Bound;
  high: Bound;
  /** By default the shape of the bounds, or `[1]` if both are single numbers. */
  shape?: readonly number[];
  /** By default `'float32'`. */
  dtype?: D;
}

/** Arrays with each entry from `low` to `high`. Whatever its shape, a value is one flat array. */
export class Box<D extends Dtype = 'float32'> extends SeededSpace<ArrayOf[D]> {
  readonly low: ArrayOf[D];
  readonly high: ArrayOf[D];
  readonly shape: readonly number[];
  readonly dtype: D;

  constructor(options: BoxOptions<D>) {
    super();
    requireOptions('Box', options, ['low', 'high', 'shape', 'dtype']);
    const { low, high, dtype = 'float32' as D } = options;
    const { shape = shapeOf([low, high].find(isList) ?? [0]) } = options;
    if (!Array.isArray(shape)) {
      throw new InputError(`A Box's shape must be a list such as [4], but it is ${brief(shape)}.`);
    }
    this.dtype = requireOneOf("A Box's dtype", dtype, Object.keys(DTYPES) as D[]);
    this.shape = shape.map((length) => requireWhole("Each length in a Box's shape", length, 1));
    this.low = this.cast(readBound('low', low, shape, dtype));
    this.high = this.cast(readBound('high', high, shape, dtype));

    const crossed = this.low.findIndex((least, i) => least > (this.high[i] as number));
    if (crossed >= 0) {
      throw new InputError(
        `A Box's low must not be above its high, but entry ${crossed} runs from ` +
          `${this.low[crossed]} to ${this.high[crossed]}. Are they swapped?`,
      );
    }
  }

  contains(value: unknown): boolean {
    const numbers = this.numbersOf(value);
    if (numbers?.length !== this.low.length) return false;
    for (let i = 0; i < numbers.length; i++) {
      const x = numbers[i] as number;
      // Written as "not inside", because NaN is neither below nor above anything.
      if (!(x >= (this.low[i] as number) && x <= (this.high[i] as number))) return false;
    }
    return true;
  }

  /** Uniform between two bounds, exponential away from one, and normal with none. */
  sample(): ArrayOf[D] {
    const { rng } = this;
    const { isFloat, least, most } = DTYPES[this.dtype];
    // Gymnasium keeps signed whole numbers two short of their type's limits.
    const margin = least < 0 ? 2 : 0;
    const draw = (low: number, high: number): number => {
      if (low === -Infinity) return high === Infinity ? rng.normal() : high - rng.exponential();
      if (high === Infinity) return low + rng.exponential();
      // Bounds near the largest double are further apart than a double can say.
      if (high - low === Infinity) return 2 * rng.uniform(low / 2, high / 2);
      if (isFloat) return rng.uniform(low, high);
      const whole = Math.floor(rng.uniform(low, high + 1));
      return clamp(clamp(whole, least + margin, most - margin), low, high);
    };

    const entries = Array.from(this.low, (low, i) => ({ i, low, high: this.high[i] as number }));
    // The order of the draws decides who gets which number, so it must be Gymnasium's.
    const turn = ({ low, high }: { low: number; high: number }): number =>
      (low > -Infinity ? 1 : 0) + (high < Infinity ? 2 : 0);
    const sample = this.cast(this.low);
    for (const { i, low, high } of entries.sort((a, b) => turn(a) - turn(b))) {
      sample[i] = draw(low, high);
    }
    return sample;
  }

  override toString(): string {
    const either = (bound: ArrayOf[D]): string =>
      brief(bound.every((x) => x === bound[0]) ? bound[0] : Array.from(bound));
    return `Box(${either(this.low)}, ${either(this.high)}, ${brief(this.shape)}, ${this.dtype})`;
  }

  /** A typed array must fit the dtype as it is. A plain array is rounded to it first. */
  private numbersOf(value: unknown): ArrayLike<number> | undefined {
    if (ArrayBuffer.isView(value)) {
      return fitsIn(value, this.dtype) ? (value as ArrayOf[Dtype]) : undefined;
    }
    const numbers = flatten(value, this.shape);
    if (DTYPES[this.dtype].isFloat) return numbers && this.cast(numbers);
    return numbers?.every(Number.isInteger) ? numbers : undefined;
  }

  private cast(values: ArrayLike<number>): ArrayOf[D] {
    return DTYPES[this.dtype].array.from(values) as ArrayOf[D];
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
