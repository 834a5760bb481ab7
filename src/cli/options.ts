import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';

export const ACCEPTOR_NAMES = ['evidence', 'source-only', 'trusting'] as const;

/** A parser for an option that takes a whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** `--seed N`, which is a fresh random number when it is not given. */
export function seedOption(description: string): Option {
  return new Option('--seed <n>', description)
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(randomInt(2 ** 31), 'a fresh one');
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value and nothing else');
}
