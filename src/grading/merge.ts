import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../text/input-error.ts';
import { type Grades, inOrder, readGrades } from './grades.ts';
import { OUTPUTS } from './out-folder.ts';

/** The grades.json that a path means: itself, or the one in it. */
export async function gradesFile(path: string): Promise<string> {
  return (await stat(path)).isDirectory() ? join(path, OUTPUTS.json) : path;
}

/** What every shard of one run has in common. */
const SHARED: Record<string, (grades: Grades) => unknown> = {
  seeds: ({ seed }) => seed,
  'versions of the course': ({ course }) => course.version,
  exercises: ({ exercises }) => exercises.map(({ id }) => id).join(', '),
  'numbers of shards': ({ shard }) => shard?.of ?? 1,
  classes: ({ shard }) => shard?.roster,
};

/** The whole class, from every one of its shards. A run with no `--shard` is its own only shard. */
export async function mergeGrades(files: readonly string[]): Promise<Grades> {
  const parts: Grades[] = [];
  for (const file of files) parts.push(await readGrades(file));
  const [first] = parts;
  if (first === undefined) throw new InputError('Name the --out folder of every shard.');

  for (const [what, of] of Object.entries(SHARED)) {
    const odd = parts.findIndex((part) => of(part) !== of(first));
    if (odd === -1) continue;
    throw new InputError(
      `${files[0]} and ${files[odd]} were graded with different ${what} (${of(first)}; ${of(parts[odd] ?? first)}). Give every shard the same download and flags.`,
    );
  }
  const total = first.shard?.of ?? 1;
  for (let index = 1; index <= total; index++) {
    const having = files.filter((_, at) => (parts[at]?.shard?.index ?? 1) === index);
    if (having.length === 0)
      throw new InputError(`Shard ${index}/${total} is missing. Name its --out folder too.`);
    if (having.length > 1)
      throw new InputError(
        `${having.join(' and ')} are both shard ${index}/${total}. Name only one.`,
      );
  }
  return {
    ...first,
    shard: undefined,
    students: inOrder(parts.flatMap(({ students }) => students)),
  };
}
