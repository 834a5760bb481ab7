import type { Exercise } from './course.ts';

/**
 * Which of a learner's files answers an exercise: the one in its proper place, or else the nearest
 * one with its name. A copy of the course's own solutions or checks is never taken for it.
 */
export function findAnswer(exercise: Exercise, paths: readonly string[]): string | undefined {
  const name = `/${exercise.id}.ts`.toLowerCase();
  const proper = `/${exercise.path}`.toLowerCase();
  const rank = (path: string): number => {
    const lower = `/${path}`.toLowerCase();
    // Whoever hands in the whole checkout has worked in workspace/, beside the pristine starters.
    if (lower.endsWith(`/workspace${proper}`)) return 0;
    if (path === exercise.path) return 1;
    return lower.endsWith(proper) ? 2 : 3;
  };
  return paths
    .filter((path) => `/${path}`.toLowerCase().endsWith(name))
    .filter((path) => !/(^|\/)(solutions|checks)\//i.test(path))
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length || (a < b ? -1 : 1))[0];
}
