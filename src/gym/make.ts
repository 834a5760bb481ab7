import { brief } from '../text/brief.ts';
import { InputError } from '../text/input-error.ts';
import { requireOptions } from '../text/require.ts';
import { didYouMean } from '../text/words.ts';
import { CartPole } from './envs/cart-pole.ts';
import { Corridor, type CorridorOptions } from './envs/corridor.ts';
import { FrozenLake, type FrozenLakeOptions } from './envs/frozen-lake.ts';
import { TimeLimit } from './wrappers/time-limit.ts';

type Limited<Options> = Options & { maxEpisodeSteps?: number };
type Options = Limited<CorridorOptions & FrozenLakeOptions>;

const MAKERS = {
  'Corridor-v0': (options: Options) => {
    requireOptions('Corridor-v0', options, ['length', 'slip', 'maxEpisodeSteps']);
    const { maxEpisodeSteps, ...rest } = options;
    const corridor = new Corridor(rest);
    return new TimeLimit(corridor, maxEpisodeSteps ?? 10 * corridor.length);
  },
  'FrozenLake-v1': (options: Options) => {
    requireOptions('FrozenLake-v1', options, ['map', 'slippery', 'maxEpisodeSteps']);
    const { maxEpisodeSteps = 100, ...rest } = options;
    return new TimeLimit(new FrozenLake(rest), maxEpisodeSteps);
  },
  'CartPole-v1': (options: Options) => {
    const { maxEpisodeSteps = 500 } = requireOptions('CartPole-v1', options, ['maxEpisodeSteps']);
    return new TimeLimit(new CartPole(), maxEpisodeSteps);
  },
};

export type EnvId = keyof typeof MAKERS;
export const ENV_IDS = Object.keys(MAKERS) as EnvId[];

/** The id that `name` stands for. Letter case, hyphens and the version may be left out. */
export function findId(name: string): EnvId | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  return ENV_IDS.find((id) => [id, id.replace(/-v\d+$/, '')].map(plain).includes(plain(name)));
}

/** A built-in environment under its usual time limit. */
export function make(
  id: 'Corridor-v0',
  options?: Limited<CorridorOptions>,
): TimeLimit<number, number>;
export function make(
  id: 'FrozenLake-v1',
  options?: Limited<FrozenLakeOptions>,
): TimeLimit<number, number>;
export function make(id: 'CartPole-v1', options?: Limited<object>): TimeLimit<Float32Array, number>;
export function make(id: string, options?: Options): TimeLimit<unknown, number>;
export function make(id: string, options: Options = {}): TimeLimit<unknown, number> {
  const found = findId(String(id));
  if (found !== undefined) return MAKERS[found](options);
  throw new InputError(
    `There is no environment ${brief(id)}.${didYouMean(String(id), ENV_IDS)} ` +
      `Choose from ${ENV_IDS.join(', ')}.`,
  );
}
