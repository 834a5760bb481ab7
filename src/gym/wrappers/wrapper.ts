import { InputError } from '../../text/input-error.ts';
import {
  type Environment,
  type ResetArguments,
  type ResetResult,
  requireEnvironment,
  type StepResult,
} from '../contract.ts';
import type { Rng } from '../random/rng.ts';
import type { Space } from '../spaces/space.ts';

/** Passes everything on to `env`. A subclass overrides the one thing that it is about. */
export class Wrapper<Observation, Action> implements Environment<Observation, Action> {
  readonly env: Environment<Observation, Action>;

  constructor(env: Environment<Observation, Action>) {
    this.env = requireEnvironment(new.target.name, env);
  }

  get actionSpace(): Space<Action> {
    return this.env.actionSpace;
  }

  get observationSpace(): Space<Observation> {
    return this.env.observationSpace;
  }

  get rng(): Rng | undefined {
    return this.env.rng;
  }

  /** The environment under all the wrappers. */
  get unwrapped(): Environment<Observation, Action> {
    return this.env instanceof Wrapper ? this.env.unwrapped : this.env;
  }

  reset(args?: ResetArguments): ResetResult<Observation> {
    return this.env.reset(args);
  }

  step(action: Action): StepResult<Observation> {
    return this.env.step(action);
  }

  render(): string {
    if (this.env.render) return this.env.render();
    throw new InputError('The wrapped environment has no render(). Give it one that returns text.');
  }

  close(): void {
    this.env.close?.();
  }
}
