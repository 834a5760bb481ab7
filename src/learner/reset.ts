import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readText } from '../host/read.ts';
import type { Exercise } from '../judge/exercise.ts';
import { answerPath, workspaceSources } from './workspace.ts';
import { keepCopy, saveInside } from './workspace-files.ts';

export type Reset =
  | { readonly kind: 'replaced'; readonly copy: string }
  | { readonly kind: 'restored' }
  | { readonly kind: 'unchanged' };

/** Puts an exercise's starter back. The learner's version is copied first, or nothing is done. */
export async function resetExercise(workspace: string, exercise: Exercise): Promise<Reset> {
  const path = (await answerPath(exercise, await workspaceSources(workspace))) ?? exercise.path;
  const file = join(workspace, path);
  const starter = await readText(exercise.files.starter);
  if (!existsSync(file)) {
    await mkdir(workspace, { recursive: true });
    await saveInside(workspace, path, starter);
    return { kind: 'restored' };
  }
  if ((await readText(file)) === starter) return { kind: 'unchanged' };
  const copy = await keepCopy(workspace, file, basename(path));
  await saveInside(workspace, path, starter);
  return { kind: 'replaced', copy };
}
