// Write the wrapper that cuts episodes short. `maxSteps` is at least 1.
//
// - Step number maxSteps of an episode is truncated, also if that step terminates.
// - Every reset starts the count again, whether the last episode had ended or not.
// - All else passes through unchanged, as it does now: the spaces, reset's argument, each action, and
//   each part of each result. If the inner environment truncates a step itself, it stays truncated.
//
// `step` is never called before the first reset, or between an episode's end and the next reset.
import type { Environment, ResetArguments, ResetResult, Space, StepResult } from 'looplab/gym';

export class TimeLimit<Observation, Action> {
  readonly actionSpace: Space<Action>;
  readonly observationSpace: Space<Observation>;
  private readonly env: Environment<Observation, Action>;

  constructor(env: Environment<Observation, Action>, maxSteps: number) {
    this.actionSpace = env.actionSpace;
    this.observationSpace = env.observationSpace;
    this.env = env;
  }

  reset(args?: ResetArguments): ResetResult<Observation> {
    return this.env.reset(args);
  }

  /** Returns [observation, reward, terminated, truncated, info]. */
  step(action: Action): StepResult<Observation> {
    // TODO: this lets an episode go on for ever.
    return this.env.step(action);
  }
}
