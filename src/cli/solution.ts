import { Command } from 'commander';
import type { Exercise } from '../judge/exercise.ts';
import type { ProgressTracker } from '../learner/tracker.ts';
import { printable } from '../text/printable.ts';
import { paragraph } from './print.ts';
import { dirOption, oneExercise, withTracker } from './workspace-option.ts';

export function solutionCommand(): Command {
  return new Command('solution')
    .description("show an exercise's solution, once it passes or when asked twice")
    .argument('[exercise]', 'default: the current one')
    .addOption(dirOption())
    .action((name: string | undefined, _flags: unknown, command: Command) =>
      withTracker(command, async (tracker) => {
        const { askForSolution } = await import('../learner/help.ts');
        const exercise =
          (name === undefined && (await justPassed(tracker))) || (await oneExercise(tracker, name));
        const solution = await askForSolution(tracker, exercise);
        const { id } = exercise;
        const notYet = `${id} does not pass yet, and you will learn more from \`looplab hint ${id}\`. To see the solution all the same, ask again.`;
        console.log(
          solution === undefined ? paragraph(printable(notYet)) : printable(solution).trimEnd(),
        );
      }),
    );
}

/** Someone who has just passed, and has not begun the next, wants to compare. They want no spoiler. */
async function justPassed(tracker: ProgressTracker): Promise<Exercise | undefined> {
  const current = await tracker.current();
  const isBegun = current && (await tracker.standings([current])).get(current) === 'started';
  return isBegun ? undefined : tracker.lastShown();
}
