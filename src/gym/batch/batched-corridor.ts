import { requireOptions, requireWhole } from '../../text/require.ts';
import { badAction, type Info, tooEarly } from '../contract.ts';
import { Corridor, type CorridorOptions } from '../envs/corridor.ts';
import { batchOf } from '../spaces/batch.ts';
import type { Discrete } from '../spaces/discrete.ts';
import type { Space } from '../spaces/space.ts';
import {
  type Autoreset,
  needsReset,
  planReset,
  requireAutoreset,
  requireOneEach,
  type VectorEnv,
  type VectorResetArguments,
  type VectorStep,
} from '../vector/vector-env.ts';
import type { Kernel } from './columns.ts';
import { plainKernel } from './plain-kernel.ts';
import { simdKernel } from './simd-kernel.ts';

export interface BatchedCorridorOptions extends CorridorOptions {
  /** The time limit. By default there is none. */
  maxEpisodeSteps?: number;
  autoreset?: Autoreset;
  /** Whether to use WebAssembly where there is any. By default true. */
  simd?: boolean;
}

type BatchStep = Readonly<VectorStep<Int32Array, Float64Array, Uint8Array>>;

const OPTIONS = ['length', 'slip', 'maxEpisodeSteps', 'autoreset', 'simd'] as const;

/**
 * A `SyncVectorEnv` of corridors, with the same results and none of the objects. `step` allocates
 * nothing: it returns the batch's own arrays every time. Copy what you keep, and write to none.
 */
export class BatchedCorridor implements VectorEnv<number, number> {
  readonly numEnvs: number;
  readonly autoreset: Autoreset;
  /** Whether WebAssembly is in use. */
  readonly simd: boolean;
  readonly singleActionSpace: Discrete;
  readonly singleObservationSpace: Discrete;
  readonly actionSpace: Required<Space<number[]>>;
  readonly observationSpace: Required<Space<number[]>>;

  private readonly slip: number;
  private readonly kernel: Kernel;
  private readonly result: BatchStep;
  private hasStarted = false;

  constructor(numEnvs: number, options: BatchedCorridorOptions = {}) {
    requireOptions('BatchedCorridor', options, OPTIONS);
    const { maxEpisodeSteps: steps, autoreset, simd = true, ...shape } = options;
    const single = new Corridor(shape);
    this.numEnvs = requireWhole('The number of corridors', numEnvs, 1, 2 ** 24);
    this.autoreset = requireAutoreset(autoreset);
    this.slip = single.slip;
    this.singleActionSpace = single.actionSpace;
    this.singleObservationSpace = single.observationSpace;
    this.actionSpace = batchOf(single.actionSpace, numEnvs);
    this.observationSpace = batchOf(single.observationSpace, numEnvs);

    const limit = steps === undefined ? 0 : requireWhole('A time limit', steps, 1, 2 ** 31 - 1);
    const rules = {
      goal: single.length - 1,
      slip: single.slip,
      limit,
      sameStep: this.autoreset === 'same-step',
    };
    const fast = simd ? simdKernel(numEnvs, rules) : undefined;
    this.simd = fast !== undefined;
    this.kernel = fast ?? plainKernel(numEnvs, rules);

    const { cells, rewards, terminated, truncated, finalCells, ended } = this.kernel.columns;
    const info = rules.sameStep ? { final_obs: finalCells, _final_obs: ended } : {};
    this.result = [cells, rewards, terminated, truncated, info];
  }

  reset(args: VectorResetArguments = {}): readonly [observations: Int32Array, info: Info] {
    const { cells, elapsed, terminated, truncated, ended } = this.kernel.columns;
    for (const { index: i, seed } of planReset(args, this.numEnvs, this.hasStarted)) {
      cells[i] = elapsed[i] = terminated[i] = truncated[i] = ended[i] = 0;
      if (this.slip > 0 && (seed !== undefined || !this.hasStarted)) this.kernel.seed(i, seed);
    }
    this.hasStarted = true;
    return [cells, {}];
  }

  /** Fastest with a `Uint8Array`, which is copied whole and checked many actions at a time. */
  step(actions: ArrayLike<number>): BatchStep {
    if (!this.hasStarted) throw tooEarly('step');
    requireOneEach('action', actions, this.numEnvs);
    const { ended } = this.kernel.columns;
    if (this.autoreset === 'disabled' && this.kernel.anyHas(ended, 1)) {
      // The padding after the last corridor can run out of time too, and that is no fault.
      if (ended.includes(1)) throw needsReset(ended.indexOf(1));
    }
    if (!this.takeWhole(actions)) this.takeOneByOne(actions);
    this.kernel.advance();
    return this.result;
  }

  private takeWhole(actions: ArrayLike<number>): boolean {
    if (!(actions instanceof Uint8Array)) return false;
    this.kernel.columns.actions.set(actions);
    return !this.kernel.anyHas(this.kernel.columns.actions, 0xfe);
  }

  private takeOneByOne(given: ArrayLike<number>): void {
    const { actions, ended } = this.kernel.columns;
    for (let i = 0; i < actions.length; i++) {
      const action = given[i];
      if (typeof action === 'number' && (action & 1) === action) actions[i] = action;
      else if (this.autoreset === 'next-step' && ended[i] === 1) actions[i] = 0;
      else throw badAction(action, this.singleActionSpace);
    }
  }
}
