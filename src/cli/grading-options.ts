import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../grading/grade.ts';
import type { Gradebook } from '../grading/gradebook/gradebook.ts';
import { InputError } from '../text/input-error.ts';

export interface GradebookFlags {
  gradebook?: string;
  column?: string;
  maxGrade?: number;
}

export function onlyOption(): Option {
  return new Option(
    '--only <names...>',
    'the chapters or exercises of the assignment, such as 1,4 (default: all)',
  ).argParser((text, before: string[] = []) => {
    const names = text.split(/[,\s]+/).filter(Boolean);
    if (names.length === 0) throw new InvalidArgumentError('Name a chapter or an exercise.');
    return [...before, ...names];
  });
}

export function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError('Give a part and the number of parts, from 1/4 to 4/4, say.');
}

function parseGrade(text: string): number {
  if (/^\d{1,6}(\.\d{1,2})?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 100 or 12.5.');
}

export function withGradebookOptions(command: Command): Command {
  return command
    .option('--gradebook <file>', 'your export from Canvas or Moodle, to fill in a copy of')
    .option('--column <title>', "the gradebook's column to fill, if that is not plain")
    .option(
      '--max-grade <n>',
      "the grade for full marks (default: the gradebook's own)",
      parseGrade,
    );
}

export async function chosenGradebook(flags: GradebookFlags): Promise<Gradebook | undefined> {
  const { gradebook, column, maxGrade } = flags;
  if (gradebook === undefined) {
    if (column === undefined && maxGrade === undefined) return undefined;
    throw new InputError(
      '--column and --max-grade are about a gradebook. Name it with --gradebook.',
    );
  }
  const { openGradebook } = await import('../grading/gradebook/gradebook.ts');
  return openGradebook(gradebook, { column, maxGrade });
}
