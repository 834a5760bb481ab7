import { Command } from 'commander';
import { oneLine } from '../text/printable.ts';
import { count } from '../text/words.ts';
import { commandLine } from './quote.ts';
import { courseOf } from './workspace-option.ts';

export function initCommand(): Command {
  return new Command('init')
    .description('make a workspace with your own copy of the exercises, or add new ones to it')
    .argument('<dir>', 'the folder to work in')
    .action(async (dir: string, _flags: unknown, command: Command) => {
      const { initWorkspace } = await import('../learner/workspace.ts');
      const { rememberCourse } = await import('../learner/remembered-course.ts');
      const course = await courseOf(command, dir);
      const added = (await initWorkspace(course, dir)).length;
      await rememberCourse(dir, course);
      const kept = course.exercises.length - added;

      const rest = kept > 0 ? `, and kept the ${kept} that it had` : '';
      console.log(`Added ${count(added, 'exercise')} to ${oneLine(dir)}${rest}.`);
      console.log(`To begin: ${oneLine(commandLine(['watch', '--dir', dir]), 1_000)}`);
      console.log('Open that folder in your editor, for types and completion.');
    });
}
