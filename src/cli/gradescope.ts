import { Command } from 'commander';
import { oneLine } from '../text/printable.ts';
import { count } from '../text/words.ts';
import { chosenCourse } from './course-option.ts';
import { onlyOption } from './grading-options.ts';
import { seedOption } from './options.ts';

export function gradescopeCommand(): Command {
  return new Command('gradescope')
    .description('build the autograder zip for a Gradescope assignment')
    .option('--out <file>', 'the zip to write', 'autograder.zip')
    .addOption(onlyOption())
    .addOption(seedOption('one seed for everyone (default: fresh for each submission)'))
    .action(gradescope);
}

async function gradescope(
  { out, only = [], seed }: { out: string; only?: string[]; seed?: number },
  command: Command,
): Promise<void> {
  const { maxScore } = await import('../judge/check.ts');
  const { pickExercises } = await import('../course/course.ts');
  const { loadCheck } = await import('../judge/load-check.ts');
  const { saveFile } = await import('../host/save.ts');
  const { autograderZip, checkReplaceable } = await import('../grading/gradescope/build.ts');

  const course = await chosenCourse(command);
  const exercises = pickExercises(course, only);
  await checkReplaceable(out);
  await saveFile(out, await autograderZip(course, exercises, seed));

  let points = 0;
  for (const exercise of exercises) points += maxScore((await loadCheck(exercise)).check);
  console.log(`Wrote ${oneLine(out)}, which grades ${count(exercises.length, 'exercise')}.`);
  console.log(`In Gradescope, set the autograder's points to ${points}, and upload it.`);
}
