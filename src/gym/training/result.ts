import type { CurvePoint } from '../algorithms/learning-curve.ts';
import type { Evaluation } from '../algorithms/value-iteration.ts';

export interface TrainOptions {
  readonly seed: number;
  /** By default, enough for that environment. */
  readonly steps?: number;
  onProgress?(point: CurvePoint, steps: number): void;
}

export interface Score extends Evaluation {
  /** The action for each state, or null where there is nothing to choose. */
  readonly policy?: readonly (number | null)[];
  /** The policy as text. */
  readonly picture?: string;
}

export interface TrainResult {
  readonly curve: readonly CurvePoint[];
  /** The greedy policy, with no exploration. */
  readonly learned: Score;
  readonly optimum: Score;
  /** How the two scores were reached, and how to read the pictures. */
  readonly method: string;
}

/** For a learner whose first estimates are too high: that alone makes it try everything. */
export function slightExploration(progress: number): number {
  return Math.max(0, 0.3 * (1 - progress / 0.8));
}
