import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { Course } from '../course/course.ts';
import { courseFlag } from './course-option.ts';
import { courseOf, optionalWorkspace } from './workspace-option.ts';

/** Unless `--course` names one, whoever stands in a course or in a workspace means that course. */
export async function nearestCourse(command: Command): Promise<Course> {
  const { isCourse, loadCourse } = await import('../course/course.ts');
  let folder = process.cwd();
  while (!isCourse(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const given = courseFlag(command) ?? (isCourse(folder) ? folder : undefined);
  return given === undefined
    ? courseOf(command, await optionalWorkspace(undefined))
    : loadCourse(given);
}
