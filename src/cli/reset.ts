import { Command } from 'commander';
import { InputError } from '../text/input-error.ts';
import { formatReset } from './progress-view.ts';
import { dirOption, oneExercise, withTracker } from './workspace-option.ts';

export function resetCommand(): Command {
  return new Command('reset')
    .description("put an exercise's starter back, and keep a copy of your version")
    .argument('[exercise...]', 'exercises or chapters (default: the current exercise)')
    .option('--all', 'every exercise')
    .addOption(dirOption())
    .action((names: string[], { all }: { all?: boolean }, command: Command) =>
      withTracker(command, async (tracker) => {
        const { pickExercises } = await import('../course/course.ts');
        const { resetExercise } = await import('../learner/reset.ts');
        if (all && names.length > 0) throw new InputError('Give names or --all, but not both.');
        const exercises =
          all || names.length > 0
            ? pickExercises(tracker.course, names)
            : [await oneExercise(tracker, undefined)];

        let unchanged = 0;
        for (const exercise of exercises) {
          const reset = await resetExercise(tracker.workspace, exercise);
          if (reset.kind === 'unchanged' && exercises.length > 1) unchanged++;
          else console.log(formatReset(exercise, reset));
        }
        if (unchanged > 0) console.log(`Already the starter: ${unchanged} of ${exercises.length}.`);
      }),
    );
}
