import { readText } from '../files/read.ts';
import type { Sources } from '../sandbox/compile.ts';
import { type Course, courseVersion, type Exercise } from './course.ts';
import { type Examined, Examiner } from './examiner.ts';
import { findAnswer } from './find-answer.ts';
import { folderSources } from './folder-sources.ts';
import { isCurrent, loadProgress, saveProgress } from './progress.ts';

/** `untouched` is still the starter; `started` has been edited, and does not pass. */
export type Standing = 'passed' | 'started' | 'untouched' | 'missing';

/** One learner's way through a course: judges their workspace, and remembers what passed. */
export class Study {
  readonly course: Course;
  readonly workspace: string;
  readonly #version: Promise<string>;
  #examiner: Examiner | undefined;

  constructor(course: Course, workspace: string) {
    this.course = course;
    this.workspace = workspace;
    this.#version = courseVersion(course);
  }

  /** Judges an exercise as it is on disk now. */
  async attempt(exercise: Exercise): Promise<Examined> {
    this.#examiner ??= new Examiner({ threads: 1 });
    const result = await this.#examiner.examine(exercise, await folderSources(this.workspace));
    if (result.status === 'passed') {
      const progress = await loadProgress(this.workspace);
      progress.passed[exercise.id] = { course: await this.#version, files: result.files };
      // A folder that cannot be written to costs only the time to judge this again.
      await saveProgress(this.workspace, progress).catch(() => {});
    }
    return result;
  }

  /** Where each exercise stands. Only an answer that was edited, and has no current pass, is judged. */
  async standings(): Promise<Map<Exercise, Standing>> {
    const sources = await folderSources(this.workspace);
    const { passed } = await loadProgress(this.workspace);
    const standings = new Map<Exercise, Standing>();

    for (const exercise of this.course.exercises) {
      const path = findAnswer(exercise, sources.paths);
      const pass = Object.hasOwn(passed, exercise.id) ? passed[exercise.id] : undefined;
      const covers =
        path && pass?.course === (await this.#version) && Object.hasOwn(pass.files, path);
      const isPassed = covers && (await isCurrent(pass.files, sources));
      standings.set(exercise, isPassed ? 'passed' : await this.#findOut(exercise, path, sources));
    }
    return standings;
  }

  async #findOut(
    exercise: Exercise,
    path: string | undefined,
    sources: Sources,
  ): Promise<Standing> {
    if (path === undefined) return 'missing';
    const text = await sources.read(path).catch(() => undefined);
    if (text === (await readText(exercise.files.starter))) return 'untouched';
    return (await this.attempt(exercise)).status === 'passed' ? 'passed' : 'started';
  }

  async close(): Promise<void> {
    await this.#examiner?.close();
  }
}
