import { Discrete, type ResetResult, type StepResult } from 'looplab/gym';

export default class Corridor {
  readonly actionSpace: Discrete;
  readonly observationSpace: Discrete;
  private readonly goal: number;
  private position = 0;

  constructor({ length = 10 } = {}) {
    this.actionSpace = new Discrete(2);
    this.observationSpace = new Discrete(length);
    this.goal = length - 1;
  }

  /** Returns [observation, info]. */
  reset(): ResetResult<number> {
    this.position = 0;
    return [this.position, {}];
  }

  /** Returns [observation, reward, terminated, truncated, info]. */
  step(action: number): StepResult<number> {
    // Without this, a 2 would quietly count as a step to the left.
    if (!this.actionSpace.contains(action)) throw new Error(`${action} is not 0 or 1.`);

    // The state is clamped, and not just what is shown of it.
    const moved = this.position + (action === 1 ? 1 : -1);
    this.position = Math.min(Math.max(moved, 0), this.goal);

    // Both of these are about where the step led, so they come after the move.
    const reward = this.reward();
    const terminated = this.position === this.goal;
    return [this.position, reward, terminated, false, {}];
  }

  private reward(): number {
    return this.position === this.goal ? 1 : -0.1;
  }
}
