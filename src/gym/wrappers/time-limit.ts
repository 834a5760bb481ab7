import { requireWhole } from '../../text/require.ts';
import type { Environment, ResetArguments, ResetResult, StepResult } from '../contract.ts';
import { Wrapper } from './wrapper.ts';

/** Truncates an episode at its `maxEpisodeSteps`th step, also if that step terminates it. */
export class TimeLimit<Observation, Action> extends Wrapper<Observation, Action> {
  readonly maxEpisodeSteps: number;
  private elapsed = 0;

  constructor(env: Environment<Observation, Action>, maxEpisodeSteps: number) {
    super(env);
    this.maxEpisodeSteps = requireWhole('A time limit', maxEpisodeSteps, 1);
  }

  override reset(args?: ResetArguments): ResetResult<Observation> {
    const result = super.reset(args);
    this.elapsed = 0;
    return result;
  }

  override step(action: Action): StepResult<Observation> {
    const result = super.step(action);
    this.elapsed += 1;
    if (this.elapsed < this.maxEpisodeSteps) return result;
    const [observation, reward, terminated, , info] = result;
    return [observation, reward, terminated, true, info];
  }
}
