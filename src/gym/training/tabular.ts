// Training on environments whose rules are known, so that the result can be scored exactly.

import type { TabularModel } from '../algorithms/model.ts';
import { type QLearningOptions, qLearning } from '../algorithms/q-learning.ts';
import { evaluatePolicy, valueIteration } from '../algorithms/value-iteration.ts';
import { BatchedCorridor } from '../batch/batched-corridor.ts';
import { Corridor, type CorridorOptions } from '../envs/corridor.ts';
import { FrozenLake } from '../envs/frozen-lake.ts';
import { make } from '../make.ts';
import { type Score, slightExploration, type TrainOptions, type TrainResult } from './result.ts';

interface TabularTask {
  env: Parameters<typeof qLearning>[0];
  model: TabularModel;
  maxEpisodeSteps: number;
  learning: QLearningOptions & { steps: number };
  /** The letter of a state that ends the episode. Otherwise nothing. */
  endAt(state: number): string | undefined;
  arrows: string;
  width: number;
  tolerance?: number;
}

export function trainCorridor(options: TrainOptions & CorridorOptions): TrainResult {
  const corridor = new Corridor({ length: options.length, slip: options.slip });
  const { length, slip } = corridor;
  const { maxEpisodeSteps } = make('Corridor-v0', { length });
  return train(options, {
    env: new BatchedCorridor(8, { length, slip, maxEpisodeSteps }),
    model: corridor.model(),
    maxEpisodeSteps,
    learning: {
      // News of the goal travels back one cell a visit, so the work grows with the square.
      steps: slip === 0 ? Math.max(5_000, 20 * length ** 2) : 100 * Math.max(1_000, length ** 2),
      discount: 1,
      // With no slips there is no luck to average out, and the newest target is simply right.
      learningRate: slip === 0 ? 1 : (visits): number => visits ** -0.3,
      exploration: slightExploration,
    },
    endAt: (state) => (state === length - 1 ? 'G' : undefined),
    arrows: '←→',
    width: 15,
    // Only the policy is used. With slips near 0.5 it settles far sooner than the values do.
    tolerance: 0.01,
  });
}

export function trainFrozenLake(options: TrainOptions): TrainResult {
  const lake = new FrozenLake();
  const env = make('FrozenLake-v1');
  return train(options, {
    env,
    model: lake.model(),
    maxEpisodeSteps: env.maxEpisodeSteps,
    learning: { steps: 500_000, discount: 0.99 },
    endAt: (state) => /[GH]/.exec(lake.map.join('').charAt(state))?.[0],
    arrows: '←↓→↑',
    width: 4,
  });
}

function train(options: TrainOptions, task: TabularTask): TrainResult {
  const { model, learning, maxEpisodeSteps, endAt, arrows, width } = task;
  const { seed, steps = learning.steps } = options;
  const { learner, curve } = qLearning(task.env, {
    ...learning,
    seed,
    steps,
    onProgress: (point) => options.onProgress?.(point, steps),
  });
  const exact = valueIteration(model, {
    discount: learning.discount,
    tolerance: task.tolerance,
    maxSweeps: 1e6,
  });

  function score(actions: readonly number[]): Score {
    const marks = actions.map((action, state) => endAt(state) ?? arrows[action]);
    const rows = Array.from({ length: Math.ceil(marks.length / width) }, (_, row) =>
      marks.slice(row * width, (row + 1) * width).join(' '),
    );
    const policy = actions.map((action, state) => (endAt(state) ? null : action));
    return { ...evaluatePolicy(model, actions, maxEpisodeSteps), policy, picture: rows.join('\n') };
  }
  const method =
    'The optimum is from value iteration. Both scores are exact averages, worked out from the ' +
    `rules under the limit of ${maxEpisodeSteps} steps.`;
  return { curve, learned: score(learner.policy()), optimum: score(exact.policy), method };
}
