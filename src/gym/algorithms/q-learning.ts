import { requireFraction, requireOptions, requireWhole } from '../../text/require.ts';
import { type Environment, requireEnvironment } from '../contract.ts';
import { Rng } from '../random/rng.ts';
import { SyncVectorEnv } from '../vector/sync-vector-env.ts';
import type { VectorEnv } from '../vector/vector-env.ts';
import { type Agent, experience } from './experience.ts';
import { type CurvePoint, LearningCurve } from './learning-curve.ts';
import { QLearner, type QLearnerOptions } from './q-learner.ts';

export interface QLearningOptions extends QLearnerOptions {
  /** How many steps to learn from, over all the environments. By default 100,000. */
  steps?: number;
  /** The chance of a random action, as a number or by progress from 0 to 1. By default it fades. */
  exploration?: number | ((progress: number) => number);
  /** Called with each new point of the learning curve. */
  onProgress?: (point: CurvePoint) => void;
}

export interface Training {
  learner: QLearner;
  curve: CurvePoint[];
}

/** Random at first, because nothing is known. Never below 5%, so that a wrong belief can be mended. */
export function fadingExploration(progress: number): number {
  return Math.max(0.05, 1 - progress / 0.7);
}

const LEARNER_OPTIONS = ['discount', 'learningRate', 'initialValue', 'seed'] as const;

/** Trains a `QLearner` on one environment or a vector of them, with Discrete spaces. */
export function qLearning(
  env: Environment<number, number> | VectorEnv<number, number>,
  options: QLearningOptions = {},
): Training {
  requireOptions('qLearning', options, ['steps', 'exploration', 'onProgress', ...LEARNER_OPTIONS]);
  const { steps = 100_000, exploration = fadingExploration, onProgress, seed, ...rest } = options;
  if (typeof exploration !== 'function') requireFraction('exploration', exploration);
  const curve = new LearningCurve(requireWhole('steps', steps, 1), onProgress);

  requireEnvironment('qLearning', env as Environment);
  const envs = 'numEnvs' in env ? env : new SyncVectorEnv([() => env]);
  // A seed of its own: with the environment's, it would explore on exactly the steps that slip.
  const own = { ...rest, seed: new Rng(seed).integers(0, 2 ** 53) };
  const learner = new QLearner(envs.singleObservationSpace, envs.singleActionSpace, own);

  let chance = 1;
  const agent: Agent = {
    act: (observation) => learner.act(observation, chance),
    learn: (transition, finished) => {
      if (curve.isComplete) return;
      learner.learn(transition);
      curve.addStep(finished);
    },
  };
  const stepAll = experience(envs, agent, seed);
  while (!curve.isComplete) {
    chance = typeof exploration === 'function' ? exploration(curve.progress) : exploration;
    stepAll();
  }
  return { learner, curve: curve.points };
}
