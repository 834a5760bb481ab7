export type Mode = 'next-step' | 'same-step';

export interface Env {
  reset(args?: { seed?: number }): [observation: number, info: object];
  step(action: number): [number, number, boolean, boolean, object];
}

/** What a vector says of one environment, at one step. */
export interface Step {
  observation: number;
  reward: number;
  terminated: boolean;
  truncated: boolean;
  finalObservation?: number;
}

export interface Transition {
  observation: number;
  action: number;
  reward: number;
  next: number;
  terminated: boolean;
}

const hasEnded = (step: Step): boolean => step.terminated || step.truncated;

export function makeVector(envs: Env[], mode: Mode) {
  // One flag each, because the episodes end at different times.
  const waiting = envs.map(() => false);

  return {
    reset(seed: number): number[] {
      waiting.fill(false);
      return envs.map((env, i) => env.reset({ seed: seed + i })[0]);
    },
    step(actions: number[]): Step[] {
      return envs.map((env, i) => {
        if (waiting[i]) {
          waiting[i] = false;
          // No seed: with one, every episode would be a replay of the first.
          return { observation: env.reset()[0], reward: 0, terminated: false, truncated: false };
        }
        const [observation, reward, terminated, truncated] = env.step(actions[i] as number);
        const step = { observation, reward, terminated, truncated };
        if (!hasEnded(step)) return step;
        if (mode === 'same-step') {
          return { ...step, observation: env.reset()[0], finalObservation: observation };
        }
        waiting[i] = true;
        return step;
      });
    },
  };
}

export function transitions(mode: Mode, first: number, log: (Step & { action: number })[]) {
  return log.flatMap((step, t): Transition[] => {
    const before = log[t - 1];
    // This step only reset the environment. Its action was never taken.
    if (mode === 'next-step' && before && hasEnded(before)) return [];

    const { action, reward, terminated } = step;
    // Not `||`: an episode can run out of time in cell 0.
    const next = step.finalObservation ?? step.observation;
    return [{ observation: before?.observation ?? first, action, reward, next, terminated }];
  });
}
