import { experience } from '../../../gym/algorithms/experience.ts';
import { LearningCurve } from '../../../gym/algorithms/learning-curve.ts';
import { QLearner } from '../../../gym/algorithms/q-learner.ts';
import { fadingExploration } from '../../../gym/algorithms/q-learning.ts';
import { evaluatePolicy, valueIteration } from '../../../gym/algorithms/value-iteration.ts';
import { Corridor } from '../../../gym/envs/corridor.ts';
import { make } from '../../../gym/make.ts';
import { SyncVectorEnv } from '../../../gym/vector/sync-vector-env.ts';

export const LENGTH = 10;
const DISCOUNT = 0.9;

/** `qLearning` in the corridor, taken apart so that it can be stopped between any two steps. */
export class CorridorTraining {
  readonly budget: number;
  readonly learner: QLearner;
  readonly curve: LearningCurve;
  /** Each cell's true value, and the best mean return. The learner sees neither. */
  readonly exact: readonly number[];
  readonly optimum: number;
  steps = 0;
  readonly #step: () => void;

  constructor(slip: number, seed: number) {
    const env = make('Corridor-v0', { length: LENGTH, slip });
    const model = new Corridor({ length: LENGTH, slip }).model();
    const { values, policy } = valueIteration(model, { discount: DISCOUNT });
    this.exact = values;
    this.optimum = evaluatePolicy(model, policy, env.maxEpisodeSteps).return;

    // Luck takes longer to average out.
    this.budget = slip === 0 ? 5_000 : 40_000;
    this.curve = new LearningCurve(this.budget);
    this.learner = new QLearner(env.observationSpace, env.actionSpace, {
      discount: DISCOUNT,
      seed,
    });
    this.#step = experience(
      new SyncVectorEnv([() => env]),
      {
        act: (observation) => this.learner.act(observation, this.exploration),
        learn: (transition, finished) => {
          this.learner.learn(transition);
          this.curve.addStep(finished);
          this.steps += 1;
        },
      },
      // Not the learner's seed, or it would explore on exactly the steps that slip.
      seed + 1_000_000,
    );
  }

  get exploration(): number {
    return fadingExploration(this.curve.progress);
  }

  advance(steps: number): void {
    const until = Math.min(this.steps + steps, this.budget);
    while (this.steps < until) this.#step();
  }
}
