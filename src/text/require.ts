// Checks on arguments. Types do not stop a caller in plain JavaScript, or a NaN.

import { brief } from './brief.ts';
import { InputError } from './input-error.ts';
import { didYouMean } from './words.ts';

export function requireWhole(name: string, value: number, least?: number, most?: number): number {
  const isInRange = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  if (Number.isSafeInteger(value) && isInRange) return value;
  const from =
    least === undefined ? '' : ` from ${least} ${most === undefined ? 'up' : `to ${most}`}`;
  throw new InputError(`${name} must be a whole number${from}, but it is ${brief(value)}.`);
}

export function requireFraction(name: string, value: number): number {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw new InputError(`${name} must be a number from 0 to 1, but it is ${brief(value)}.`);
}

export function requireOneOf<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  const hint = didYouMean(String(value), choices);
  throw new InputError(
    `${name} must be one of ${choices.join(', ')}, but it is ${brief(value)}.${hint}`,
  );
}

/** A misspelt option would otherwise be ignored, and `reset(42)` would quietly not seed. */
export function requireOptions<T extends object>(
  owner: string,
  options: T,
  names: readonly (keyof T & string)[],
): T {
  const wanted = (): string => `${owner} takes its options as { ${names.join(', ')} }`;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new InputError(`${wanted()}, but it was given ${brief(options)}.`);
  }
  for (const key in options) {
    if (names.includes(key)) continue;
    throw new InputError(`${wanted()}, and has no ${brief(key)}.${didYouMean(key, names)}`);
  }
  return options;
}
