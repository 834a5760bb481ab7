import { Command } from 'commander';
import { oneLine } from '../text/printable.ts';
import { paint } from './print.ts';
import { formatHints } from './progress-view.ts';
import { dirOption, oneExercise, withTracker } from './workspace-option.ts';

export function hintCommand(): Command {
  return new Command('hint')
    .description('show one more hint')
    .argument('[exercise]', 'default: the current one')
    .addOption(dirOption())
    .action((name: string | undefined, _flags: unknown, command: Command) =>
      withTracker(command, async (tracker) => {
        const { nextHint } = await import('../learner/help.ts');
        const exercise = await oneExercise(tracker, name);
        const hints = await nextHint(tracker, exercise);
        const next =
          hints.given.length < hints.total
            ? 'Ask again for the next one.'
            : `That is the last. If you are still stuck, there is \`looplab solution ${oneLine(exercise.id)}\`.`;
        console.log(`${formatHints(exercise, hints)}\n\n${paint.dim(next)}`);
      }),
    );
}
