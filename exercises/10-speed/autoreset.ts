// 1. Make the vector reset each environment whose episode has ended (terminated or truncated).
//    'next-step': the environment's next step resets it instead of stepping it, and gives the new
//       observation, reward 0 and both flags false.
//    'same-step': it is reset at once. The step keeps its reward and flags, gives the new
//       observation, and has the old episode's last one in finalObservation.
//    An autoreset passes no seed, and an episode need not start in cell 0. The caller may call
//    reset(seed) again at any moment, which starts everything afresh.
//
// 2. Make `transitions` return the steps that the environment really took, in order.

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

export function makeVector(envs: Env[], mode: Mode) {
  return {
    reset(seed: number): number[] {
      return envs.map((env, i) => env.reset({ seed: seed + i })[0]);
    },
    step(actions: number[]): Step[] {
      return envs.map((env, i) => {
        // TODO: this goes on stepping an episode that has ended.
        const [observation, reward, terminated, truncated] = env.step(actions[i] as number);
        return { observation, reward, terminated, truncated };
      });
    },
  };
}

/** `first` is one environment's observation at reset, and `log` is its steps in a right vector. */
export function transitions(mode: Mode, first: number, log: (Step & { action: number })[]) {
  // TODO: this believes in the jump from one episode to the next.
  return log.map(({ action, reward, observation: next, terminated }, t): Transition => {
    return { observation: log[t - 1]?.observation ?? first, action, reward, next, terminated };
  });
}
