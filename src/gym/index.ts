export type { CurvePoint } from './algorithms/learning-curve.ts';
export type { Outcome, TabularModel } from './algorithms/model.ts';
export { QLearner, type QLearnerOptions, type Transition } from './algorithms/q-learner.ts';
export { type QLearningOptions, qLearning, type Training } from './algorithms/q-learning.ts';
export {
  type Evaluation,
  evaluatePolicy,
  type Solution,
  type ValueIterationOptions,
  valueIteration,
} from './algorithms/value-iteration.ts';
export { BatchedCorridor, type BatchedCorridorOptions } from './batch/batched-corridor.ts';
export type { Environment, Info, ResetArguments, ResetResult, StepResult } from './contract.ts';
export { Env } from './env.ts';
export { CartPole } from './envs/cart-pole.ts';
export { Corridor, type CorridorOptions } from './envs/corridor.ts';
export { FrozenLake, type FrozenLakeOptions } from './envs/frozen-lake.ts';
export { make } from './make.ts';
export { Rng } from './random/rng.ts';
export type { Seed } from './random/seed-sequence.ts';
export { Box, type BoxOptions } from './spaces/box.ts';
export { Discrete, type Mask } from './spaces/discrete.ts';
export type { Dtype } from './spaces/dtype.ts';
export { MultiDiscrete } from './spaces/multi-discrete.ts';
export type { Space } from './spaces/space.ts';
export { SyncVectorEnv } from './vector/sync-vector-env.ts';
export type { Autoreset, VectorEnv, VectorResetArguments } from './vector/vector-env.ts';
export { OrderEnforcing } from './wrappers/order-enforcing.ts';
export {
  type EpisodeStatistics,
  RecordEpisodeStatistics,
  type StatisticsOptions,
} from './wrappers/record-episode-statistics.ts';
export { TimeLimit } from './wrappers/time-limit.ts';
export { Wrapper } from './wrappers/wrapper.ts';
