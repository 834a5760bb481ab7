import { Command } from 'commander';
import { count } from '../text/words.ts';
import { chosenGradebook, type GradebookFlags, withGradebookOptions } from './grading-options.ts';
import { jsonOption } from './options.ts';

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('join the shards of a graded class into one set of results')
    .argument('<shard...>', 'the --out folder, or the grades.json, of each shard')
    .requiredOption('--out <dir>', 'where to write the grades, the feedback and the report');
  return withGradebookOptions(command).addOption(jsonOption()).action(merge);
}

async function merge(
  paths: string[],
  flags: GradebookFlags & { out: string; json?: boolean },
): Promise<void> {
  const { saveResults } = await import('../grading/export/save.ts');
  const { matchRows } = await import('../grading/gradebook/fill.ts');
  const { gradesFile, mergeGrades } = await import('../grading/merge.ts');
  const { beginRun, checkOut } = await import('../grading/out-folder.ts');
  const { conclude } = await import('./grade-view.ts');

  const files = await Promise.all(paths.map(gradesFile));
  const grades = await mergeGrades(files);
  const gradebook = await chosenGradebook(flags);
  if (gradebook) matchRows(gradebook, grades);
  await checkOut(flags.out, gradebook ? [...files, gradebook.file] : files);

  await beginRun(flags.out, grades.seed);
  const filling = await saveResults(grades, flags.out, gradebook);
  if (!flags.json)
    console.log(
      `Merged ${count(files.length, 'shard')}: ${count(grades.students.length, 'student')}, with seed ${grades.seed}.`,
    );
  conclude(grades, filling, flags);
}
