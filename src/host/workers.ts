import { pathToFileURL } from 'node:url';
import pLimit, { type LimitFunction } from 'p-limit';
import Tinypool from 'tinypool';
import { type Countdown, countDown, type TimeLimitOptions } from './time-limit.ts';

/** Far above what a task may use. A thread that gets here dies, and the process does not. */
const HEAP_MB = 1024;
/** A task that gets less than this share of a core is waiting for something that is stuck. */
const LEAST_SHARE = 1 / 20;
/** Such a task is ended after this many times its limit. */
const PATIENCE = 3;

/** Counts the processor time that this process uses from now on. */
function inProcessorTime(): TimeLimitOptions {
  const tickMs = 50;
  const [before, started] = [process.cpuUsage(), performance.now()];
  let counted = 0;
  function share(): number {
    const { user, system } = process.cpuUsage(before);
    const [used, passed] = [(user + system) / 1000, performance.now() - started];
    const total = used < LEAST_SHARE * passed ? passed / PATIENCE : used;
    const added = total - counted;
    counted = total;
    return added / tickMs;
  }
  return { tickMs, share };
}

/** Threads that run a module's default export, and are ended when a task takes too long. */
export class Workers<Task, Result> {
  readonly #file: string;
  // A pool of one for each thread, so that a thread in any doubt can be thrown away by itself.
  readonly #idle: Tinypool[] = [];
  readonly #all = new Set<Tinypool>();
  // Tasks wait here and not in a pool, so that their time starts when they do.
  readonly #whenFree: LimitFunction;
  #isClosed = false;

  constructor(file: string, threads: number) {
    this.#file = file;
    this.#whenFree = pLimit(threads);
    this.#idle.push(this.#start());
  }

  /** The task's result, or nothing if it hit the time limit. Rejects if it throws or its thread dies. */
  run(task: Task, wallMs: number): Promise<Result | undefined> {
    return this.#whenFree(() => this.#runNow(task, wallMs));
  }

  /**
   * The same, while every other thread waits. The processor time of the whole process is then this
   * task's, so its limit can be counted in that, and a busy machine takes nothing from it.
   */
  async runAlone(task: Task, processorMs: number): Promise<Result | undefined> {
    const takeThread = () =>
      new Promise<() => void>((taken) => this.#whenFree(() => new Promise<void>(taken)));
    const releases = await Promise.all(
      Array.from({ length: this.#whenFree.concurrency }, takeThread),
    );
    try {
      return await this.#runNow(task, processorMs, inProcessorTime());
    } finally {
      for (const release of releases) release();
    }
  }

  async #runNow(task: Task, ms: number, counting?: TimeLimitOptions): Promise<Result | undefined> {
    if (this.#isClosed) throw new Error('the workers have been closed');
    const pool = this.#idle.pop() ?? this.#start();
    let limit: Countdown | undefined;
    const overdue = new Promise<undefined>((resolve) => {
      limit = countDown(ms, () => resolve(undefined), counting);
    });
    let result: Result | undefined;
    try {
      result = await Promise.race([pool.run(task), overdue]);
      return result;
    } finally {
      limit?.stop();
      if (result === undefined) await this.#end(pool);
      else this.#idle.push(pool);
    }
  }

  #start(): Tinypool {
    const pool = new Tinypool({
      filename: pathToFileURL(this.#file).href,
      minThreads: 1,
      maxThreads: 1,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // The error of a thread with no task. The next task meets it again, and reports it.
    pool.on('error', () => {});
    this.#all.add(pool);
    return pool;
  }

  async #end(pool: Tinypool): Promise<void> {
    if (this.#all.delete(pool)) await pool.destroy().catch(() => {});
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((pool) => this.#end(pool)));
  }
}
