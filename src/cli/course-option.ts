import { realpathSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Course } from '../course/course.ts';
import { packageRoot } from '../host/package.ts';

/** An option of the whole program, so that it may stand before or after a command's name. */
export function courseOption(): Option {
  return new Option('--course <dir>', "an instructor's own course (default: the built-in one)");
}

/** The folder that `--course` names, if it was given. */
export function courseFlag(command: Command): string | undefined {
  return command.optsWithGlobals<{ course?: string }>().course;
}

/** The course that `--course` names, or else the built-in one. */
export async function chosenCourse(command: Command): Promise<Course> {
  const { isCourse, loadCourse } = await import('../course/course.ts');
  const given = courseFlag(command);
  if (given === undefined && isCourse('.') && realpathSync('.') !== realpathSync(packageRoot)) {
    console.error('This uses the built-in course. For the one in this folder, add: --course .');
  }
  return loadCourse(given);
}
