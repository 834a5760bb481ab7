import { type ResetArguments, type ResetResult, type StepResult, tooEarly } from '../contract.ts';
import { Wrapper } from './wrapper.ts';

/** Refuses `step` and `render` before the first `reset`. A subclass of `Env` does so already. */
export class OrderEnforcing<Observation, Action> extends Wrapper<Observation, Action> {
  private hasStarted = false;

  override reset(args?: ResetArguments): ResetResult<Observation> {
    const result = super.reset(args);
    this.hasStarted = true;
    return result;
  }

  override step(action: Action): StepResult<Observation> {
    if (!this.hasStarted) throw tooEarly('step');
    return super.step(action);
  }

  override render(): string {
    if (!this.hasStarted) throw tooEarly('render');
    return super.render();
  }
}
