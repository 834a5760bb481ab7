import { findAnswer } from '../judge/answers/find-answer.ts';
import type { ExerciseKind } from '../judge/check.ts';
import type { Exercise } from '../judge/exercise.ts';
import { loadCheck } from '../judge/load-check.ts';
import type { ExerciseResult } from '../judge/result.ts';
import { openFrom, type ProgressTracker, type Standings } from './tracker.ts';
import { answerPath, workspaceSources } from './workspace.ts';

/** A verdict, with all that is shown around it. */
export interface WatchReport {
  readonly exercise: Exercise;
  /** The learner's file, from the workspace. */
  readonly path: string;
  /** Nothing, if the check itself does not load. */
  readonly about: { readonly title: string; readonly kind: ExerciseKind } | undefined;
  readonly result: ExerciseResult;
  readonly standings: Standings;
  /** The exercise to go on to after a pass. Nothing, once they all pass. */
  readonly next: Exercise | undefined;
  /** The learner has not yet touched any exercise of this chapter. */
  readonly isNewChapter: boolean;
}

export interface SessionListener {
  onChecking(exercise: Exercise): void;
  onReport(report: WatchReport): void;
  onError(error: unknown): void;
}

/** Watch mode without its screen: decides what to judge, and reports only verdicts that are current. */
export class WatchSession {
  readonly #tracker: ProgressTracker;
  readonly #listener: SessionListener;
  #exercise: Exercise;
  #requests = 0;
  #isBusy = false;
  #isStopped = false;

  constructor(tracker: ProgressTracker, first: Exercise, listener: SessionListener) {
    this.#tracker = tracker;
    this.#exercise = first;
    this.#listener = listener;
  }

  /** Makes an exercise the current one, and judges it. */
  open(exercise: Exercise): void {
    if (this.#isStopped) return;
    this.#exercise = exercise;
    this.#requests++;
    this.#listener.onChecking(exercise);
    if (!this.#isBusy) void this.#work();
  }

  /** Follows the learner to another exercise, if that one alone was saved. */
  saved(paths: readonly string[]): void {
    const [only, ...more] = this.#tracker.course.exercises.filter((one) => findAnswer(one, paths));
    this.open(only && more.length === 0 ? only : this.#exercise);
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    for (let served = -1; served !== this.#requests && !this.#isStopped; ) {
      served = this.#requests;
      // A verdict on a file that has been saved again since is stale, and is never shown.
      const isWanted = (): boolean => served === this.#requests && !this.#isStopped;
      try {
        const report = await this.#judge(this.#exercise);
        if (isWanted()) this.#listener.onReport(report);
      } catch (error) {
        if (isWanted()) this.#listener.onError(error);
      }
    }
    this.#isBusy = false;
  }

  async #judge(exercise: Exercise): Promise<WatchReport> {
    const tracker = this.#tracker;
    await tracker.progress.update((progress) => {
      progress.current = exercise.id;
    });
    const result = await tracker.attempt(exercise);
    const standings = await tracker.standings();
    const sources = await workspaceSources(tracker.workspace);
    return {
      exercise,
      path: (await answerPath(exercise, sources)) ?? exercise.path,
      about: (await loadCheck(exercise).catch(() => undefined))?.check,
      result,
      standings,
      next: openFrom(standings, exercise),
      isNewChapter: [...standings].every(
        ([{ chapter }, standing]) => chapter !== exercise.chapter || standing === 'untouched',
      ),
    };
  }
}
