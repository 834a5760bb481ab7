import { Discrete, MultiDiscrete, type ResetResult, Rng, type StepResult } from 'looplab/gym';

/** `slipped` is 1 if the last step went the other way, and otherwise 0. */
type Observation = [cell: number, slipped: number];

export default class SlipperyCorridor {
  readonly actionSpace = new Discrete(2);
  readonly observationSpace = new MultiDiscrete([10, 2]);
  rng = new Rng();
  private readonly slip: number;
  private state: Observation = [0, 0];

  constructor({ slip = 0.2 } = {}) {
    this.slip = slip;
  }

  reset({ seed }: { seed?: number } = {}): ResetResult<Observation> {
    // Not `if (seed)`, because 0 is a seed. With none, the generator is left alone.
    if (seed !== undefined) this.rng = new Rng(seed);
    this.state = [0, 0];
    return [this.observe(), {}];
  }

  step(action: number): StepResult<Observation> {
    // No seed reaches Math.random, so all chance comes from the corridor's own generator.
    const slips = this.rng.random() < this.slip;
    const direction = slips ? 1 - action : action;
    const moved = this.state[0] + (direction === 1 ? 1 : -1);
    this.state[0] = Math.min(Math.max(moved, 0), 9);
    this.state[1] = slips ? 1 : 0;
    const terminated = this.state[0] === 9;
    return [this.observe(), terminated ? 1 : -0.1, terminated, false, {}];
  }

  /** A copy, since the caller may keep it or write on it. */
  private observe(): Observation {
    return [...this.state];
  }
}
