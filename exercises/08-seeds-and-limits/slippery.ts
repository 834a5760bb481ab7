// This slippery corridor walks, pays and ends rightly: keep that. Mend it so that all of this holds.
//
// - A reset with a seed starts the stream of `new Rng(seed)` afresh. A seed is a whole number from 0.
// - A reset with no seed carries on with the stream from where it was.
// - Each step takes exactly one `random()` from that stream, and slips if it is below `slip`.
//   Nothing else draws from it.
// - An observation is the caller's own. No later call changes it, and the caller may write on it
//   without changing the corridor.
import { Discrete, MultiDiscrete, type ResetResult, Rng, type StepResult } from 'looplab/gym';

/** `slipped` is 1 if the last step went the other way, and otherwise 0. */
type Observation = [cell: number, slipped: number];

// TODO: there are four bugs.
export default class SlipperyCorridor {
  readonly actionSpace = new Discrete(2);
  // A pair: one of Discrete(10), and one of Discrete(2). This line is right.
  readonly observationSpace = new MultiDiscrete([10, 2]);
  rng = new Rng();
  private seed: number | undefined;
  private readonly slip: number;
  private state: Observation = [0, 0];

  constructor({ slip = 0.2 } = {}) {
    this.slip = slip;
  }

  reset({ seed }: { seed?: number } = {}): ResetResult<Observation> {
    if (seed) this.seed = seed;
    this.rng = new Rng(this.seed);
    this.state = [0, 0];
    return [this.state, {}];
  }

  step(action: number): StepResult<Observation> {
    const slips = Math.random() < this.slip;
    const direction = slips ? 1 - action : action;
    const moved = this.state[0] + (direction === 1 ? 1 : -1);
    this.state[0] = Math.min(Math.max(moved, 0), 9);
    this.state[1] = slips ? 1 : 0;
    const terminated = this.state[0] === 9;
    return [this.state, terminated ? 1 : -0.1, terminated, false, {}];
  }
}
