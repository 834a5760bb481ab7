import { Discrete, Env } from 'looplab/gym';

export class FirstDraft extends Env<number, number> {
  // #region spaces
  readonly actionSpace = new Discrete(2);
  readonly observationSpace = new Discrete(10);
  // #endregion
  private position = 0;

  protected resetState(): void {
    this.position = 0;
  }

  // #region update
  protected updateState(action: number): void {
    this.position += action === 1 ? 1 : -1;
  }
  // #endregion

  protected computeReward(): number {
    return this.isTerminal() ? 1 : -0.1;
  }

  protected isTerminal(): boolean {
    return this.position === 9;
  }

  protected observe(): number {
    return this.position;
  }
}
