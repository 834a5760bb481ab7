import { readText } from '../host/read.ts';
import type { Exercise } from '../judge/exercise.ts';
import { loadCheck } from '../judge/load-check.ts';
import type { ProgressTracker } from './tracker.ts';

export interface Hints {
  /** Every hint given so far, the newest last. */
  readonly given: readonly string[];
  readonly total: number;
}

/** Gives one more hint than the last time, until there are no more. */
export async function nextHint(tracker: ProgressTracker, exercise: Exercise): Promise<Hints> {
  const { hints } = (await loadCheck(exercise)).check;
  return tracker.progress.update((progress) => {
    const before = Object.hasOwn(progress.hints, exercise.id) ? progress.hints[exercise.id] : 0;
    const given = hints.slice(0, (before ?? 0) + 1);
    progress.hints[exercise.id] = given.length;
    return { given, total: hints.length };
  });
}

/** The solution's text, if the exercise passes now or this is not the first time of asking. */
export async function askForSolution(
  tracker: ProgressTracker,
  exercise: Exercise,
): Promise<string | undefined> {
  const isPassed = (await tracker.standings([exercise])).get(exercise) === 'passed';
  const isGranted =
    isPassed ||
    (await tracker.progress.update(({ asked }) => {
      if (asked.includes(exercise.id)) return true;
      asked.push(exercise.id);
      return false;
    }));
  return isGranted ? readText(exercise.files.solution) : undefined;
}
