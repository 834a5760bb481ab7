/** One thing that an action can lead to. */
export interface Outcome {
  probability: number;
  next: number;
  reward: number;
  terminated: boolean;
}

/** An environment's rules written out in full. States and actions are numbered from 0. */
export interface TabularModel {
  readonly states: number;
  readonly actions: number;
  /** The states that an episode may start in, all equally likely. */
  readonly starts: readonly number[];
  outcomes(state: number, action: number): readonly Outcome[];
}
