// Reading a Box's bounds, which may be one number, a list, or lists of lists.

import { brief, isList } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { DTYPES, type Dtype } from './dtype.ts';

export type Bound = number | ArrayLike<Bound>;

export function shapeOf(value: unknown): number[] {
  return isList(value) ? [value.length, ...shapeOf(value[0])] : [];
}

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** The numbers of a value of this shape, flat or nested, row after row. Otherwise nothing. */
export function flatten(value: unknown, shape: readonly number[]): number[] | undefined {
  if (!isList(value)) return undefined;
  const items = Array.from(value);
  if (items.every((item) => typeof item === 'number')) {
    return items.length === sizeOf(shape) ? items : undefined;
  }
  if (shape.length < 2 || items.length !== shape[0]) return undefined;
  const rows = items.map((row) => flatten(row, shape.slice(1)));
  return rows.every((row) => row !== undefined) ? rows.flat() : undefined;
}

/** One number for each entry of the Box. */
export function readBound(
  name: 'low' | 'high',
  bound: Bound,
  shape: readonly number[],
  dtype: Dtype,
): number[] {
  const values =
    typeof bound === 'number' ? Array(sizeOf(shape)).fill(bound) : flatten(bound, shape);
  const refuse = (needs: string): InputError =>
    new InputError(`A Box's ${name} must be ${needs}, but it is ${brief(bound)}.`);
  if (values === undefined) throw refuse(`a number, or numbers in the shape ${brief(shape)}`);

  const { isFloat, least, most } = DTYPES[dtype];
  const open = name === 'low' ? -Infinity : Infinity;
  const fits = (value: number): boolean =>
    Number.isFinite(dtype === 'float32' ? Math.fround(value) : value);
  if (isFloat && !values.every((value) => value === open || fits(value))) {
    throw refuse(`finite in ${dtype}, or ${open}`);
  }
  if (!isFloat && !values.every((x) => Number.isInteger(x) && x >= least && x <= most)) {
    throw refuse(`whole and from ${least} to ${most}, to fit in ${dtype}`);
  }
  return values;
}
