import type { Environment, ResetArguments, ResetResult, Space, StepResult } from 'looplab/gym';

export class TimeLimit<Observation, Action> {
  readonly actionSpace: Space<Action>;
  readonly observationSpace: Space<Observation>;
  private readonly env: Environment<Observation, Action>;
  private readonly maxSteps: number;
  private elapsed = 0;

  constructor(env: Environment<Observation, Action>, maxSteps: number) {
    this.actionSpace = env.actionSpace;
    this.observationSpace = env.observationSpace;
    this.env = env;
    this.maxSteps = maxSteps;
  }

  reset(args?: ResetArguments): ResetResult<Observation> {
    // Here, and not when an episode ends: the caller may give one up halfway.
    this.elapsed = 0;
    return this.env.reset(args);
  }

  /** Returns [observation, reward, terminated, truncated, info]. */
  step(action: Action): StepResult<Observation> {
    const [observation, reward, terminated, truncated, info] = this.env.step(action);
    this.elapsed += 1;
    const isOutOfTime = this.elapsed >= this.maxSteps;
    // Only the task can say that it is over, so `terminated` is left as it is.
    return [observation, reward, terminated, truncated || isOutOfTime, info];
  }
}
