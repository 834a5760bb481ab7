import type { Ending } from './ending.ts';
import type { Settings } from './options.ts';

/** How a wait ended. Unlike a promise, it always does. */
export type WaitResult<T> =
  | { readonly kind: 'answered'; readonly value: T }
  | { readonly kind: 'threw'; readonly error: unknown }
  | { readonly kind: 'timed_out' }
  | { readonly kind: 'interrupted'; readonly ending: Ending };

type WatchdogOptions = Pick<Settings, 'clock' | 'deadlineMs' | 'signal'>;

/** Makes its signal on demand: that costs more than a whole step, and most work needs none. */
class Abortable {
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  abort(): void {
    this.#controller ??= new AbortController();
    this.#controller.abort();
  }
}

/** Stands between the run and everything that it awaits, so that nothing can hang it. */
export class Watchdog {
  readonly #options: WatchdogOptions;
  readonly #startedAt: number;
  readonly #stopTimer: () => void;
  // A set, not a race with one long-lived promise, which would keep every finished wait in memory.
  readonly #waits = new Set<(waited: WaitResult<never>) => void>();
  #ending: Ending | undefined;

  constructor(options: WatchdogOptions) {
    this.#options = options;
    this.#startedAt = options.clock.now();
    this.#stopTimer = this.#after(options.deadlineMs, this.#expire);
    options.signal?.addEventListener('abort', this.#cancel);
  }

  /** Why the run must stop now, if it must. */
  interruption(): Ending | undefined {
    const { clock, deadlineMs, signal } = this.#options;
    if (signal?.aborted) this.#cancel();
    // The timer is not enough: it cannot ring while every promise resolves at once.
    if (clock.now() - this.#startedAt >= deadlineMs) this.#expire();
    return this.#ending;
  }

  /** Starts `work`, unless the run is over, and waits for it no longer than `limitMs`. */
  wait<T>(
    work: (context: { readonly signal: AbortSignal }) => Promise<T>,
    limitMs = Number.POSITIVE_INFINITY,
  ): Promise<WaitResult<T>> {
    const ending = this.interruption();
    if (ending) return Promise.resolve({ kind: 'interrupted', ending });

    return new Promise((resolve) => {
      const context = new Abortable();
      const finish = (waited: WaitResult<T>): void => {
        if (!this.#waits.delete(finish)) return;
        stopTimer();
        resolve(waited);
        if (waited.kind === 'timed_out' || waited.kind === 'interrupted') context.abort();
      };
      const stopTimer = this.#after(limitMs, () => finish({ kind: 'timed_out' }));
      this.#waits.add(finish);

      (async () => work(context))().then(
        (value) => finish({ kind: 'answered', value }),
        (error) => finish({ kind: 'threw', error }),
      );
    });
  }

  close(): void {
    this.#stopTimer();
    this.#options.signal?.removeEventListener('abort', this.#cancel);
  }

  #after(ms: number, ring: () => void): () => void {
    return Number.isFinite(ms) ? this.#options.clock.after(ms, ring) : () => {};
  }

  readonly #expire = (): void =>
    this.#interrupt({
      cause: 'deadline',
      reason: `The time budget of ${this.#options.deadlineMs} ms is used up.`,
    });

  readonly #cancel = (): void =>
    this.#interrupt({ cause: 'cancelled', reason: 'The caller cancelled the run.' });

  #interrupt(ending: Ending): void {
    this.#ending ??= ending;
    for (const finish of this.#waits) finish({ kind: 'interrupted', ending: this.#ending });
  }
}
