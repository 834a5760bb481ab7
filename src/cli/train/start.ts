import { ENV_IDS, findId } from '../../gym/make.ts';
import { trainCartPole } from '../../gym/training/cart-pole.ts';
import type { TrainOptions, TrainResult } from '../../gym/training/result.ts';
import { trainCorridor, trainFrozenLake } from '../../gym/training/tabular.ts';
import type { ACCEPTORS } from '../../lab/play.ts';
import type { RepairResult } from '../../lab/train-repair.ts';
import { InputError } from '../../text/input-error.ts';
import { oneLine } from '../../text/printable.ts';
import { didYouMean } from '../../text/words.ts';

export interface TrainFlags {
  seed: number;
  steps?: number;
  length?: number;
  slip?: number;
  acceptor?: keyof typeof ACCEPTORS;
}

export interface Trained {
  readonly env: string;
  readonly seed: number;
  /** The environment's own settings. */
  readonly options: Readonly<Record<string, string | number>>;
  readonly result: TrainResult | RepairResult;
}

const NAMES = ['corridor', 'frozenlake', 'cartpole', 'repair'];

/** Picks the training that a name and its flags ask for, and runs it. */
export async function startTraining(
  name: string,
  flags: TrainFlags,
  onProgress: TrainOptions['onProgress'],
): Promise<Trained> {
  const env = name.toLowerCase() === 'repair' ? 'repair' : findId(name);
  if (env === undefined) {
    const hint = didYouMean(name, [...NAMES, ...ENV_IDS]);
    throw new InputError(
      `There is no environment "${oneLine(name)}".${hint} Choose from ${NAMES.join(', ')}. ` +
        "To train on your own, call qLearning from 'looplab/gym'.",
    );
  }
  const owners = { length: 'Corridor-v0', slip: 'Corridor-v0', acceptor: 'repair' };
  for (const [flag, owner] of Object.entries(owners)) {
    if (!(flag in flags) || env === owner) continue;
    throw new InputError(`--${flag} is for ${owner}, not ${env}. Leave it out.`);
  }

  const { seed, steps, length = 10, slip = 0, acceptor = 'evidence' } = flags;
  const common = { seed, steps, onProgress };
  if (env === 'Corridor-v0') {
    const options = { length, slip };
    return { env, seed, options, result: trainCorridor({ ...common, ...options }) };
  }
  if (env !== 'repair') {
    const result = env === 'CartPole-v1' ? trainCartPole(common) : trainFrozenLake(common);
    return { env, seed, options: {}, result };
  }
  const [{ ACCEPTORS }, { trainRepair }] = await Promise.all([
    import('../../lab/play.ts'),
    import('../../lab/train-repair.ts'),
  ]);
  const result = await trainRepair(ACCEPTORS[acceptor], common);
  return { env, seed, options: { acceptor }, result };
}
