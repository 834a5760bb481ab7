import type { Clock } from '../../loop/clock.ts';

interface Timer {
  readonly due: number;
  readonly ring: () => void;
}

/** A clock that stands still until it is told to move on. */
export class VirtualClock implements Clock {
  #now = 0;
  readonly #timers = new Set<Timer>();

  readonly now = (): number => this.#now;

  readonly after = (ms: number, ring: () => void): (() => void) => {
    const timer = { due: this.#now + Math.max(0, ms), ring };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  /** Jumps to the next timer and rings it. False if there is none. */
  advance(): boolean {
    let next: Timer | undefined;
    for (const timer of this.#timers) if (!next || timer.due < next.due) next = timer;
    if (next === undefined) return false;
    this.#timers.delete(next);
    this.#now = next.due;
    next.ring();
    return true;
  }
}
