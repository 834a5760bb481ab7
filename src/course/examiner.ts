import { availableParallelism } from 'node:os';
import { builtFile } from '../files/package.ts';
import { hashContent } from '../loop/snapshot.ts';
import type { Sources } from '../sandbox/compile.ts';
import { Halt } from '../sandbox/guest.ts';
import { explainLimit, LIMITS } from '../sandbox/limits.ts';
import { makeProgram } from '../sandbox/program.ts';
import { Workers } from '../sandbox/workers.ts';
import { type Check, lentBy } from './check.ts';
import type { Exercise } from './course.ts';
import { findAnswer } from './find-answer.ts';
import { graderError } from './judge.ts';
import type { JudgeTask } from './judge-worker.ts';
import { loadCheck } from './load-check.ts';
import { type ExerciseResult, halted, unjudged } from './result.ts';

/** The seed at home. Grading draws a fresh one, so that an answer cannot be fitted to the cases. */
export const HOME_SEED = 1;

export interface Examined extends ExerciseResult {
  /** The hash of each file that the verdict rests on, by path. The exercise's own comes first. */
  readonly files: Readonly<Record<string, string>>;
}

export interface ExaminerOptions {
  /** Default: one for each core. */
  readonly threads?: number | undefined;
  readonly wallMs?: number;
}

/** Compiles answers, and judges them in worker threads. Close it when you are done. */
export class Examiner {
  readonly #workers: Workers<JudgeTask, ExerciseResult>;
  readonly #wallMs: number;

  constructor({ threads = availableParallelism(), wallMs = LIMITS.wallMs }: ExaminerOptions = {}) {
    this.#workers = new Workers(builtFile('course', 'judge-worker.js'), threads);
    this.#wallMs = wallMs;
  }

  /** Finds the answer to an exercise among a learner's files, and judges it. It never rejects. */
  async examine(exercise: Exercise, sources: Sources, seed = HOME_SEED): Promise<Examined> {
    const files: Record<string, string> = {};
    // Hashed as they are read, so the hash is of the very text that was judged.
    const read = async (path: string): Promise<string> => {
      const text = await sources.read(path);
      files[path] = hashContent(text);
      return text;
    };
    return { ...(await this.#judge(exercise, { paths: sources.paths, read }, seed)), files };
  }

  async #judge(exercise: Exercise, sources: Sources, seed: number): Promise<ExerciseResult> {
    const { id } = exercise;
    let check: Check | undefined;
    try {
      const loaded = await loadCheck(exercise);
      check = loaded.check;
      const entry = findAnswer(exercise, sources.paths);
      if (entry === undefined)
        return unjudged(id, check, 'missing', `There is no ${exercise.path}.`);

      const program = await makeProgram(entry, sources, {
        driverFile: loaded.driverFile,
        lent: lentBy(check),
      });
      const result = await this.#workers.run(
        { id, check: loaded.bundle, program, seed },
        this.#wallMs,
      );
      return result ?? halted(id, check, new Halt(explainLimit('time'), { limit: 'time' }));
    } catch (error) {
      return error instanceof Halt && check
        ? halted(id, check, error)
        : graderError(id, check, error);
    }
  }

  close(): Promise<void> {
    return this.#workers.close();
  }
}
