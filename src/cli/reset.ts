import { Command } from 'commander';
import { InputError } from '../text/input-error.ts';
import { formatReset } from './study-view.ts';
import { dirOption, oneExercise, withStudy } from './workspace-option.ts';

export function resetCommand(): Command {
  return new Command('reset')
    .description("put an exercise's starter back, and keep a copy of your version")
    .argument('[exercise...]', 'exercises or chapters (default: the current exercise)')
    .option('--all', 'every exercise')
    .addOption(dirOption())
    .action((names: string[], { all }: { all?: boolean }, command: Command) =>
      withStudy(command, async (study) => {
        const { pickExercises } = await import('../course/course.ts');
        const { resetExercise } = await import('../course/reset.ts');
        if (all && names.length > 0) throw new InputError('Give names or --all, but not both.');
        const exercises =
          all || names.length > 0
            ? pickExercises(study.course, names)
            : [await oneExercise(study, undefined)];

        let unchanged = 0;
        for (const exercise of exercises) {
          const reset = await resetExercise(study.workspace, exercise);
          if (reset.kind === 'unchanged' && exercises.length > 1) unchanged++;
          else console.log(formatReset(exercise, reset));
        }
        if (unchanged > 0) console.log(`Already the starter: ${unchanged} of ${exercises.length}.`);
      }),
    );
}
