import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../text/input-error.ts';

export interface Student {
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
  readonly folder: string;
}

/** One student for each folder in a class's folder. `out` is skipped if it is among them. */
export async function studentsIn(path: string, out: string): Promise<Student[]> {
  if (!(await stat(path)).isDirectory()) {
    throw new InputError(
      `${path} is not a folder. Name a folder with one folder for each student.`,
    );
  }
  if (existsSync(join(path, 'exercises'))) {
    throw new InputError(
      `${path} is one workspace, not a class. Name the folder above it, or use \`looplab verify --dir\`.`,
    );
  }
  const students = (await readdir(path, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && !/^(\.|__MACOSX$)/.test(entry.name))
    .map(({ name }) => ({ id: name, name, late: false, folder: join(path, name) }))
    .filter(({ folder }) => resolve(folder) !== resolve(out))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  if (students.length > 0) return students;
  throw new InputError(`${path} holds no students. It needs one folder for each of them.`);
}
