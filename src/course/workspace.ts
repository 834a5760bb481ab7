import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readText } from '../files/read.ts';
import { saveFile } from '../files/save.ts';
import { InputError } from '../text/input-error.ts';
import { type Course, type Exercise, isCourse } from './course.ts';
import { findAnswer } from './find-answer.ts';
import { folderSources } from './folder-sources.ts';
import { progressFile, saveProgress } from './progress.ts';

/** Where `npm start` puts the learner's copy. */
export const DEFAULT_WORKSPACE = 'workspace';

const PACKAGE_JSON = `${JSON.stringify({ private: true, type: 'module' }, null, 2)}\n`;

/** Copies in each starter that the folder has no answer for, and gives those. It overwrites nothing. */
export async function initWorkspace(course: Course, folder: string): Promise<Exercise[]> {
  if (isCourse(folder)) {
    throw new InputError(
      `${folder} is the course itself, whose starters stay as they are. ` +
        `Name a folder for your own copy, such as ${join(folder, DEFAULT_WORKSPACE)}.`,
    );
  }
  if (!existsSync(progressFile(folder))) await saveProgress(folder, { format: 1, passed: {} });
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) await saveFile(manifest, PACKAGE_JSON);

  const { paths } = await folderSources(folder);
  const added = course.exercises.filter(
    (exercise) => !findAnswer(exercise, paths) && !existsSync(join(folder, exercise.path)),
  );
  for (const { path, files } of added)
    await saveFile(join(folder, path), await readText(files.starter));
  return added;
}

/** The workspace that someone in this folder means: this one, one above it, or one beside them. */
export function findWorkspace(from: string): string | undefined {
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    const found = [folder, join(folder, DEFAULT_WORKSPACE)].find((candidate) =>
      existsSync(dirname(progressFile(candidate))),
    );
    if (found) return found;
    if (folder === dirname(folder)) break;
  }
  // A copy that has lost its hidden folder, as happens in zips, is still a workspace.
  return [resolve(from), resolve(from, DEFAULT_WORKSPACE)].find(
    (candidate) => existsSync(join(candidate, 'exercises')) && !isCourse(candidate),
  );
}
