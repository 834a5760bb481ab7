import { Command } from 'commander';
import type { Shard } from '../grading/grade.ts';
import { InputError } from '../text/input-error.ts';
import { chosenCourse } from './course-option.ts';
import {
  chosenGradebook,
  type GradebookFlags,
  onlyOption,
  parseShard,
  withGradebookOptions,
} from './grading-options.ts';
import { jsonOption, seedOption, wholeNumber } from './options.ts';
import { statusLine } from './print.ts';

interface GradeFlags extends GradebookFlags {
  out: string;
  only?: string[];
  seed?: number;
  jobs?: number;
  shard?: Shard;
  json?: boolean;
}

export function gradeCommand(): Command {
  const command = new Command('grade')
    .description('grade a class: from the download to the filled gradebook')
    .argument(
      '<path>',
      'a download from Canvas or Moodle, or a folder or zip with one for each student',
    )
    .requiredOption('--out <dir>', 'where to write the grades, the feedback and the report')
    .addOption(onlyOption());
  return withGradebookOptions(command)
    .addOption(seedOption('the same seed gives the same grades (default: fresh for a new --out)'))
    .option(
      '--jobs <n>',
      'how many answers to judge at once (default: one a core)',
      wholeNumber(1, 256),
    )
    .option('--shard <i/n>', 'grade one part of the class, for `looplab merge`', parseShard)
    .addOption(jsonOption())
    .action(grade);
}

async function grade(path: string, flags: GradeFlags, command: Command): Promise<void> {
  const { out, only = [], jobs, shard, json } = flags;
  if (shard && flags.seed === undefined)
    throw new InputError('Every shard must draw the same cases. Give them all one --seed.');
  if (shard && flags.gradebook !== undefined)
    throw new InputError('A shard is only part of the class. Give --gradebook to `looplab merge`.');

  const { pickExercises } = await import('../course/course.ts');
  const { saveResults } = await import('../grading/export/save.ts');
  const { gradeClass } = await import('../grading/grade.ts');
  const { matchRows } = await import('../grading/gradebook/fill.ts');
  const { openDownload } = await import('../grading/intake/download.ts');
  const { checkOut, checkOutIsApart, chooseSeed } = await import('../grading/out-folder.ts');
  const view = await import('./grade-view.ts');

  // Everything that could be wrong with the input is found before the first answer is judged.
  const course = await chosenCourse(command);
  const exercises = pickExercises(course, only);
  const gradebook = await chosenGradebook(flags);
  checkOutIsApart(out, path);
  const download = await openDownload(path, course, out);
  const status = statusLine();
  try {
    if (gradebook) matchRows(gradebook, download);
    await checkOut(out, gradebook ? [path, gradebook.file] : [path]);
    const seed = await chooseSeed(out, flags.seed);
    if (!json) console.log(view.openingLine(download, exercises.length, seed, shard));

    const started = performance.now();
    const { grades, progress } = await gradeClass(download, {
      ...{ course, exercises, seed: seed.value, out, jobs, shard },
      onProgress: (now) => status.show(() => view.progressBar(now, performance.now() - started)),
    });
    const filling = await saveResults(grades, out, gradebook);
    status.clear();
    if (!json) console.log(view.workDone(progress, performance.now() - started));
    view.conclude(grades, filling, flags);
  } finally {
    status.clear();
    download.close();
  }
}
