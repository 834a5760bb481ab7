import {
  Corridor,
  type ResetArguments,
  type ResetResult,
  type StepResult,
  TimeLimit,
} from 'looplab/gym';

// #region zero
export class DropsZero extends Corridor {
  override reset({ seed }: ResetArguments = {}): ResetResult<number> {
    return seed ? super.reset({ seed }) : super.reset();
  }
}
// #endregion

// #region done
export class OneFlag extends TimeLimit<number, number> {
  override step(action: number): StepResult<number> {
    const [cell, reward, terminated, truncated, info] = super.step(action);
    return [cell, reward, terminated || truncated, false, info];
  }
}
// #endregion
