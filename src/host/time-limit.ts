// Time is counted in ticks, and never read from the clock. So a machine that was asleep or swamped
// loses one tick at most, and does not blame the code that it was running.

export interface TimeLimitOptions {
  readonly tickMs?: number;
  /** How much of the tick that has just passed counts, where 1 is all of it. Default: 1. */
  share?(): number | Promise<number>;
}

export interface Countdown {
  /** Gives the whole limit again, and says how much of it had been used. */
  restart(): number;
  stop(): void;
}

/** Calls `ring` once `ms` have been counted. It needs nothing of Node, so a page uses it too. */
export function countDown(
  ms: number,
  ring: () => void,
  { tickMs = 50, share = () => 1 }: TimeLimitOptions = {},
): Countdown {
  let used = 0;
  let isStopped = false;
  let timer = setTimeout(tick, tickMs);

  async function tick(): Promise<void> {
    const counted = tickMs * (await share());
    if (isStopped) return;
    used += counted;
    if (used >= ms) ring();
    else timer = setTimeout(tick, tickMs);
  }

  return {
    restart() {
      const before = used;
      used = 0;
      return before;
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
