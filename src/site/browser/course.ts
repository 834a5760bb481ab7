import { readText } from '../../host/read.ts';
import type { Sources } from '../../judge/sandbox/compile.ts';
import type { OutlinedExercise } from '../outline.ts';
import { downloadJson } from './root.ts';
import { keptPaths, recall } from './store.ts';

export interface SiteExercise extends Omit<OutlinedExercise, 'files' | 'starter' | 'driverFile'> {
  /** Paths in the site. */
  readonly files: {
    readonly starter: string;
    readonly solution: string | undefined;
    readonly check: string | undefined;
  };
}

export interface SiteCourse {
  readonly seed: number;
  readonly exercises: readonly SiteExercise[];
}

export const loadCourse = (): Promise<SiteCourse> => downloadJson('assets/course.json');

/** The learner's files as they are now, like a workspace: a starter wherever nothing is written. */
export function workspaceOf(
  { exercises }: SiteCourse,
  unsaved: ReadonlyMap<string, string> = new Map(),
): Sources {
  const starters = new Map(exercises.map(({ path, files }) => [path, files.starter]));
  const texts = new Map([
    ...keptPaths().map((path) => [path, recall(path).text] as const),
    ...unsaved,
  ]);
  return {
    paths: [...new Set([...starters.keys(), ...texts.keys()])],
    read: async (path) => texts.get(path) ?? readText(starters.get(path) ?? path),
  };
}
