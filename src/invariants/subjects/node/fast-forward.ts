import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import timerPromises from 'node:timers/promises';
import { promisify } from 'node:util';

/** Not infinite, because Node does some work, such as hashing, where we cannot see it. */
const SPEED_UP = 1_000;

const real = { setTimeout, clearTimeout, setImmediate, dateNow: Date.now };
const realNow = performance.now.bind(performance);

export interface FastForward {
  /** Whether this process is waiting for a file, a socket or another process. */
  isBusy(): boolean;
  /** Lets a moment pass, in which timers run a thousand times faster unless the process is busy. */
  pause(): Promise<void>;
}

/**
 * Patches this process's timers, so that a loop which backs off for a second after each timeout
 * can still be run thousands of times. They remain real timers, and ring in their usual order.
 */
export function fastForward(): FastForward {
  const pending = new Map<NodeJS.Timeout, { due: number; ring(): void }>();
  let skipped = 0;
  const now = (): number => realNow() + skipped;

  function patchedSetTimeout(callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) {
    const ring = (): void => {
      patchedClearTimeout(timer);
      callback(...args);
    };
    const timer = real.setTimeout(ring, ms);
    pending.set(timer, { due: now() + (Number(ms) || 0), ring });
    return timer;
  }

  function patchedClearTimeout(timer: NodeJS.Timeout): void {
    pending.delete(timer);
    real.clearTimeout(timer);
  }

  const realSleep = timerPromises.setTimeout;
  const sleep = (ms?: number, value?: unknown, options?: { signal?: AbortSignal }) =>
    options?.signal
      ? realSleep(ms, value, options)
      : new Promise((done) => patchedSetTimeout(done, ms, value));

  const patched = {
    setTimeout: Object.assign(patchedSetTimeout, { [promisify.custom]: sleep }),
    clearTimeout: patchedClearTimeout,
  };
  Object.assign(globalThis, patched);
  Object.assign(timers, patched);
  Object.assign(timerPromises, { setTimeout: sleep });
  Date.now = () => real.dateNow() + Math.round(skipped);
  performance.now = now;
  syncBuiltinESMExports();

  const isBusy = (): boolean =>
    process.getActiveResourcesInfo().some((kind) => /Req|Connect|Process|TCPSocket/.test(kind));

  async function pause(): Promise<void> {
    if (pending.size === 0 || isBusy()) return new Promise((done) => real.setTimeout(done, 1));
    const before = realNow();
    await new Promise((done) => real.setImmediate(done));

    let next: { due: number; ring(): void } | undefined;
    for (const timer of pending.values()) if (!next || timer.due < next.due) next = timer;
    if (next === undefined || isBusy()) return;
    skipped += Math.max(0, Math.min(next.due - now(), (realNow() - before) * SPEED_UP));
    if (next.due - now() < 0.001) queueMicrotask(next.ring);
  }

  return { isBusy, pause };
}
