import { brief } from '../text/brief.ts';
import { InputError } from '../text/input-error.ts';
import type { Rng } from './random/rng.ts';
import type { Seed } from './random/seed-sequence.ts';
import { nameOf, type Space } from './spaces/space.ts';

/** Extra facts for people and logs. A policy should not need them. */
export type Info = Record<string, unknown>;

export interface ResetArguments {
  /** Give it once. With none, the random stream carries on. 0 is a seed like any other. */
  seed?: Seed | null;
  options?: Info;
}

export type ResetResult<Observation> = [observation: Observation, info: Info];

/** `terminated`: the task itself is over. `truncated`: it was cut short, and could have gone on. */
export type StepResult<Observation> = [
  observation: Observation,
  reward: number,
  terminated: boolean,
  truncated: boolean,
  info: Info,
];

/** All that wrappers, vectors and learners ask of an environment. It need not extend `Env`. */
export interface Environment<Observation = unknown, Action = unknown> {
  readonly actionSpace: Space<Action>;
  readonly observationSpace: Space<Observation>;
  readonly rng?: Rng | undefined;
  reset(args?: ResetArguments): ResetResult<Observation>;
  step(action: Action): StepResult<Observation>;
  render?(): string;
  close?(): void;
}

export function requireEnvironment<E extends Environment>(owner: string, env: E): E {
  if (Object(env).asynchronous === true) {
    throw new InputError(
      `${owner} cannot await an asynchronous environment. Step it in a loop of your own, as with QLearner.`,
    );
  }
  if (typeof env?.reset === 'function' && typeof env.step === 'function') return env;
  throw new InputError(
    `${owner} needs an environment with reset and step, such as new Corridor(), not ${brief(env)}.`,
  );
}

export function tooEarly(method: string): InputError {
  return new InputError(`${method}() was called before reset(). Call reset() to start an episode.`);
}

export function badAction(action: unknown, space: Space): InputError {
  return new InputError(
    `The action ${brief(action)} is not in the action space, ${nameOf(space)}. ` +
      'actionSpace.sample() gives one that is.',
  );
}
