import { InputError } from '../../text/input-error.ts';
import { requireOptions } from '../../text/require.ts';
import {
  badAction,
  type Environment,
  type Info,
  requireEnvironment,
  type StepResult,
  tooEarly,
} from '../contract.ts';
import { batchOf } from '../spaces/batch.ts';
import { SeededSpace, type Space } from '../spaces/space.ts';
import { mergeInfo } from './merge-info.ts';
import {
  type Autoreset,
  needsReset,
  planReset,
  requireAutoreset,
  requireOneEach,
  type VectorEnv,
  type VectorResetArguments,
  type VectorStep,
} from './vector-env.ts';

/** Any environments, stepped one after another. Every call returns new arrays. */
export class SyncVectorEnv<Observation, Action> implements VectorEnv<Observation, Action> {
  readonly envs: readonly Environment<Observation, Action>[];
  readonly numEnvs: number;
  readonly autoreset: Autoreset;
  readonly singleActionSpace: Space<Action>;
  readonly singleObservationSpace: Space<Observation>;
  readonly actionSpace: Required<Space<Action[]>>;
  readonly observationSpace: Required<Space<Observation[]>>;

  private readonly observations: Observation[] = [];
  /** The environments whose episode has ended, and which have not been reset since. */
  private readonly waiting: boolean[] = [];

  constructor(
    factories: readonly (() => Environment<Observation, Action>)[],
    options: { autoreset?: Autoreset } = {},
  ) {
    requireOptions('SyncVectorEnv', options, ['autoreset']);
    this.autoreset = requireAutoreset(options.autoreset);
    const envs = buildAll(factories);
    this.envs = envs;
    this.numEnvs = envs.length;
    this.singleActionSpace = envs[0].actionSpace;
    this.singleObservationSpace = envs[0].observationSpace;
    this.actionSpace = batchOf(this.singleActionSpace, this.numEnvs);
    this.observationSpace = batchOf(this.singleObservationSpace, this.numEnvs);
  }

  reset(args: VectorResetArguments = {}): [observations: Observation[], info: Info] {
    const infos: Info = {};
    for (const { index, ...own } of planReset(args, this.numEnvs, this.hasStarted())) {
      const [observation, info] = (this.envs[index] as Environment<Observation>).reset(own);
      this.observations[index] = observation;
      this.waiting[index] = false;
      mergeInfo(infos, info, index, this.numEnvs);
    }
    return [[...this.observations], infos];
  }

  step(actions: ArrayLike<Action>): VectorStep<Observation[], number[], boolean[]> {
    this.requireReady(actions);
    const rewards: number[] = [];
    const terminations: boolean[] = [];
    const truncations: boolean[] = [];
    const infos: Info = {};

    this.envs.forEach((env, i) => {
      let [observation, reward, terminated, truncated, info] = this.waiting[i]
        ? resetAsStep(env)
        : env.step(actions[i] as Action);
      const hasEnded = terminated || truncated;
      if (hasEnded && this.autoreset === 'same-step') {
        mergeInfo(infos, { final_obs: observation, final_info: info }, i, this.numEnvs);
        [observation, info] = env.reset();
      }
      this.waiting[i] = hasEnded && this.autoreset !== 'same-step';
      this.observations[i] = observation;
      rewards.push(reward);
      terminations.push(terminated);
      truncations.push(truncated);
      mergeInfo(infos, info, i, this.numEnvs);
    });
    return [[...this.observations], rewards, terminations, truncations, infos];
  }

  close(): void {
    for (const env of this.envs) env.close?.();
  }

  private hasStarted(): boolean {
    return this.observations.length === this.numEnvs;
  }

  /** Checked before any environment moves, so that a refused step leaves them all as they were. */
  private requireReady(actions: ArrayLike<Action>): void {
    if (!this.hasStarted()) throw tooEarly('step');
    requireOneEach('action', actions, this.numEnvs);
    this.envs.forEach(({ actionSpace }, i) => {
      if (this.waiting[i] && this.autoreset === 'disabled') throw needsReset(i);
      if (this.waiting[i] || actionSpace.contains(actions[i])) return;
      throw badAction(actions[i], actionSpace);
    });
  }
}

function resetAsStep<Observation>(env: Environment<Observation>): StepResult<Observation> {
  const [observation, info] = env.reset();
  return [observation, 0, false, false, info];
}

function buildAll<E extends Environment>(factories: readonly (() => E)[]): [E, ...E[]] {
  const isList = Array.isArray(factories) && factories.length > 0;
  if (!isList || ![...factories].every((factory) => typeof factory === 'function')) {
    throw new InputError('SyncVectorEnv takes a list of functions, like [() => new Corridor()].');
  }
  const envs = factories.map((factory) => requireEnvironment('SyncVectorEnv', factory()));
  if (new Set(envs).size < envs.length) {
    throw new InputError('Two factories gave the same environment. Each must make a new one.');
  }
  for (const side of ['actionSpace', 'observationSpace'] as const) {
    // There is no telling whether two hand-written spaces are equal, so only ours are compared.
    const ours = envs.map((env) => env[side]).filter((space) => space instanceof SeededSpace);
    const [first, other] = new Set(ours.map(String));
    if (other === undefined) continue;
    throw new InputError(`Give all environments one ${side}. Here are both ${first} and ${other}.`);
  }
  return envs as [E, ...E[]];
}
