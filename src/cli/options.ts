import { randomInt } from 'node:crypto';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../text/input-error.ts';

const ACCEPTOR_NAMES = ['evidence', 'source-only', 'trusting'];

/** A parser for an option that takes a whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A parser for an option that may be given more than once. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** With no default: what happens without it depends on the command. */
export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));
}

/** `--seed N`, which is a fresh random number when it is not given. */
export function freshSeedOption(description: string): Option {
  return seedOption(description).default(randomInt(2 ** 31), 'a fresh one');
}

export function acceptorOption(description: string): Option {
  return new Option('--acceptor <name>', description).choices(ACCEPTOR_NAMES);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value and nothing else');
}

/** What the help calls a value that is a path, as in `--out <dir>`. */
const PATH_VALUE = /[<[](dir|file|path|shard|run)[>\]]/;

/** A variable that is not set gives `--out ""`, which Node would take for the current folder. */
export function refuseEmptyPaths(command: Command): void {
  const values = command.optsWithGlobals();
  const given: [usage: string, value: unknown][] = [
    ...[command, command.parent, command.parent?.parent]
      .flatMap((one) => one?.options ?? [])
      .map((option): [string, unknown] => [option.flags, values[option.attributeName()]]),
    ...command.registeredArguments.map((argument, at): [string, unknown] => [
      `<${argument.name()}>`,
      command.processedArgs[at],
    ]),
  ];
  for (const [usage, value] of given) {
    if (!PATH_VALUE.test(usage) || ![value].flat().includes('')) continue;
    throw new InputError(
      `${usage.split(' ')[0]} is empty. Give it the name of a file or folder. If a variable stands there, check that it is set.`,
    );
  }
}
