// A table needs a finite number of states, so the pole's angle and spin are sorted into bins.

import type { QLearner } from '../algorithms/q-learner.ts';
import { qLearning } from '../algorithms/q-learning.ts';
import type { Environment } from '../contract.ts';
import { make } from '../make.ts';
import { Discrete } from '../spaces/discrete.ts';
import { slightExploration, type TrainOptions, type TrainResult } from './result.ts';

const ANGLES = [-0.1, -0.03, 0, 0.03, 0.1];
const SPINS = [-0.8, -0.3, 0, 0.3, 0.8];
const BINS = 6;
const TRIAL_EPISODES = 100;

function binOf([, , angle = 0, spin = 0]: Float32Array): number {
  const passed = (edges: number[], value: number): number => edges.filter((x) => value > x).length;
  return passed(SPINS, spin) * BINS + passed(ANGLES, angle);
}

function binned(env: Environment<Float32Array, number>): Environment<number, number> {
  return {
    actionSpace: env.actionSpace,
    observationSpace: new Discrete(BINS * BINS),
    reset(args) {
      const [observation, info] = env.reset(args);
      return [binOf(observation), info];
    },
    step(action) {
      const [observation, ...rest] = env.step(action);
      return [binOf(observation), ...rest];
    },
  };
}

export function trainCartPole({ seed, steps = 400_000, onProgress }: TrainOptions): TrainResult {
  const pole = make('CartPole-v1');
  const env = binned(pole);
  const { learner, curve } = qLearning(env, {
    seed,
    steps,
    discount: 0.99,
    // What balancing for ever is worth at that discount.
    initialValue: 100,
    learningRate: (visits) => visits ** -0.4,
    exploration: slightExploration,
    onProgress: (point) => onProgress?.(point, steps),
  });

  const policy = learner.policy();
  const arrows = policy.map((action, bin) => '←→'[action] + (bin % BINS === BINS - 1 ? '\n' : ' '));
  // Each step pays 1, so an episode's return is its length.
  const length = meanLength(env, learner);
  return {
    curve,
    learned: { return: length, steps: length, policy, picture: arrows.join('').trimEnd() },
    optimum: { return: pole.maxEpisodeSteps, steps: pole.maxEpisodeSteps },
    method:
      `The learned score is the mean of ${TRIAL_EPISODES} new episodes, and the optimum is the time ` +
      'limit. In the policy, the pole leans further right in each column, and turns faster to the ' +
      'right in each row. It does not see the cart.',
  };
}

function meanLength(env: Environment<number, number>, learner: QLearner): number {
  let steps = 0;
  for (let episode = 0; episode < TRIAL_EPISODES; episode++) {
    let [observation] = env.reset();
    for (let terminated = false, truncated = false; !terminated && !truncated; steps++) {
      [observation, , terminated, truncated] = env.step(learner.best(observation));
    }
  }
  return steps / TRIAL_EPISODES;
}
