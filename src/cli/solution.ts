import { Command } from 'commander';
import type { Exercise } from '../course/course.ts';
import type { Study } from '../course/study.ts';
import { printable } from '../text/printable.ts';
import { paragraph } from './print.ts';
import { dirOption, oneExercise, withStudy } from './workspace-option.ts';

export function solutionCommand(): Command {
  return new Command('solution')
    .description("show an exercise's solution, once it passes or when asked twice")
    .argument('[exercise]', 'default: the current one')
    .addOption(dirOption())
    .action((name: string | undefined, _flags: unknown, command: Command) =>
      withStudy(command, async (study) => {
        const { askForSolution } = await import('../course/help.ts');
        const exercise =
          (name === undefined && (await justPassed(study))) || (await oneExercise(study, name));
        const solution = await askForSolution(study, exercise);
        const { id } = exercise;
        const notYet = `${id} does not pass yet, and you will learn more from \`looplab hint ${id}\`. To see the solution all the same, ask again.`;
        console.log(
          solution === undefined ? paragraph(printable(notYet)) : printable(solution).trimEnd(),
        );
      }),
    );
}

/** Someone who has just passed, and has not begun the next, wants to compare. They want no spoiler. */
async function justPassed(study: Study): Promise<Exercise | undefined> {
  const current = await study.current();
  const isBegun = current && (await study.standings([current])).get(current) === 'started';
  return isBegun ? undefined : study.lastShown();
}
