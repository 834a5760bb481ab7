import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packageRoot } from '../host/package.ts';
import { InputError } from '../text/input-error.ts';
import { type Course, loadCourse } from './course.ts';

const TEMPLATE = join(packageRoot, 'src', 'course', 'template');

/** Starts a course from the template. A folder that has only hidden files, such as .git, counts as empty. */
export async function newCourse(folder: string): Promise<Course> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  if (names.some((name) => !name.startsWith('.'))) {
    throw new InputError(`${folder} is not empty, and was left as it is. Name a new folder.`);
  }
  await cp(TEMPLATE, folder, { recursive: true });
  return loadCourse(folder);
}
