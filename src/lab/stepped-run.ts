import type { Decision } from '../loop/decision.ts';
import type { RunOptions } from '../loop/options.ts';
import type { Outcome } from '../loop/outcome.ts';
import { run } from '../loop/run.ts';
import type { TraceEntry } from '../loop/trace.ts';

/** A run that is waiting for a decision, or has ended. */
export type Pause =
  | { readonly trace: readonly TraceEntry[]; readonly outcome: Outcome }
  | {
      readonly trace: readonly TraceEntry[];
      readonly outcome?: undefined;
      decide(decision: Decision): Promise<Pause>;
    };

/**
 * The loop turned inside out. `run` calls its policy, but an environment is called by its agent.
 * So the policy here does nothing but hand the question over, and wait for the answer.
 */
export function steppedRun(options: Omit<RunOptions, 'policy'>): Promise<Pause> {
  let pause: (at: Pause) => void;
  const nextPause = (): Promise<Pause> =>
    new Promise((resolve) => {
      pause = resolve;
    });

  const next = (trace: readonly TraceEntry[]): Promise<Decision> =>
    new Promise((answer) => {
      const decide = (decision: Decision): Promise<Pause> => {
        answer(decision);
        return nextPause();
      };
      pause({ trace, decide });
    });

  const first = nextPause();
  void run({ ...options, policy: { next } }).then((outcome) =>
    pause({ trace: outcome.trace, outcome }),
  );
  return first;
}
