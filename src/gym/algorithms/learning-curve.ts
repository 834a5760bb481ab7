export interface CurvePoint {
  /** The steps and the episodes so far. */
  steps: number;
  episodes: number;
  /** The mean return of the episodes that ended since the last point, or null if none did. */
  meanReturn: number | null;
}

const POINTS = 50;

/** Counts the steps of a training run, and sums it up at even intervals. */
export class LearningCurve {
  readonly points: CurvePoint[] = [];
  private readonly budget: number;
  private readonly onPoint: ((point: CurvePoint) => void) | undefined;
  private steps = 0;
  private episodes = 0;
  private recentTotal = 0;

  constructor(budget: number, onPoint?: (point: CurvePoint) => void) {
    this.budget = budget;
    this.onPoint = onPoint;
  }

  get progress(): number {
    return this.steps / this.budget;
  }

  get isComplete(): boolean {
    return this.steps >= this.budget;
  }

  /** `finished` is the episode's return, if this step ended one. */
  addStep(finished: number | undefined): void {
    this.steps += 1;
    if (finished !== undefined) {
      this.episodes += 1;
      this.recentTotal += finished;
    }
    if (this.steps * POINTS < (this.points.length + 1) * this.budget) return;

    const { steps, episodes } = this;
    const recent = episodes - (this.points.at(-1)?.episodes ?? 0);
    const point = { steps, episodes, meanReturn: recent === 0 ? null : this.recentTotal / recent };
    this.recentTotal = 0;
    this.points.push(point);
    this.onPoint?.(point);
  }
}
