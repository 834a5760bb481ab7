import { pathToFileURL } from 'node:url';
import pLimit, { type LimitFunction } from 'p-limit';
import Tinypool from 'tinypool';
import { LIMITS } from './limits.ts';

/** Threads that run a module's default export, and are ended when a task takes too long. */
export class Workers<Task, Result> {
  readonly #pool: Tinypool;
  // Tasks wait here and not in the pool, so that their time starts when they do.
  readonly #whenFree: LimitFunction;
  #isClosed = false;

  constructor(file: string, threads: number) {
    this.#whenFree = pLimit(threads);
    this.#pool = new Tinypool({
      filename: pathToFileURL(file).href,
      minThreads: threads,
      maxThreads: threads,
      execArgv: [],
    });
  }

  /** The task's result, or nothing if it hit the time limit. */
  run(task: Task, wallMs: number = LIMITS.wallMs): Promise<Result | undefined> {
    return this.#whenFree(() => this.#runNow(task, wallMs));
  }

  async #runNow(task: Task, wallMs: number): Promise<Result | undefined> {
    // The pool would start a new thread for it, which would keep the process alive.
    if (this.#isClosed) throw new Error('the workers are closed');
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), wallMs);
    try {
      return await this.#pool.run(task, { signal: controller.signal });
    } catch (error) {
      if (controller.signal.aborted) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }
}
