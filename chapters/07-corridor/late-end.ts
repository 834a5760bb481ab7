import { Corridor, type StepResult } from 'looplab/gym';

// #region late
export class LateEnd extends Corridor {
  override step(action: number): StepResult<number> {
    const terminated = this.isTerminal();
    const [cell, reward, , truncated, info] = super.step(action);
    return [cell, reward, terminated, truncated, info];
  }
}
// #endregion
