import { brief, isList } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireOneOf, requireOptions } from '../../text/require.ts';
import { count } from '../../text/words.ts';
import type { Info } from '../contract.ts';
import { requireSeed, type Seed } from '../random/seed-sequence.ts';
import { flagsOf, type Mask } from '../spaces/discrete.ts';
import type { Space } from '../spaces/space.ts';

/**
 * What happens to an environment whose episode has ended.
 * - `next-step`: its next step ignores the action and resets it, with reward 0 and both flags off.
 * - `same-step`: it is reset at once, and its last observation moves to `info.final_obs`.
 * - `disabled`: the caller resets it, with `options.reset_mask`.
 */
export type Autoreset = 'next-step' | 'same-step' | 'disabled';

export interface VectorResetArguments {
  /** Environment i gets `seed + i`, or entry i of a list. */
  seed?: Seed | null | readonly (Seed | null | undefined)[];
  /** With `reset_mask`, only the environments that it marks are reset. */
  options?: Info & { reset_mask?: Mask };
}

/** What one step of a vector gives. Each kind of vector has its own kinds of list. */
export type VectorStep<Observations, Rewards, Flags> = [
  observations: Observations,
  rewards: Rewards,
  terminated: Flags,
  truncated: Flags,
  info: Info,
];

/** Several environments that step together. Every list is indexed by environment. */
export interface VectorEnv<Observation, Action> {
  readonly numEnvs: number;
  readonly autoreset: Autoreset;
  readonly singleActionSpace: Space<Action>;
  readonly singleObservationSpace: Space<Observation>;
  reset(args?: VectorResetArguments): readonly [observations: ArrayLike<Observation>, info: Info];
  step(
    actions: ArrayLike<Action>,
  ): Readonly<VectorStep<ArrayLike<Observation>, ArrayLike<number>, Mask>>;
}

export function requireAutoreset(mode: Autoreset = 'next-step'): Autoreset {
  return requireOneOf('autoreset', mode, ['next-step', 'same-step', 'disabled']);
}

/** Which environments a `reset` is for, and what each is to be given. It checks all of it first. */
export function planReset(
  args: VectorResetArguments,
  numEnvs: number,
  hasStarted: boolean,
): { index: number; seed?: Seed; options?: Info }[] {
  const { seed, options } = requireOptions('reset', args, ['seed', 'options']);
  const { reset_mask: mask, ...rest } = options ?? {};
  const chosen = flagsOf('reset_mask', mask ?? Array(numEnvs).fill(true), numEnvs);
  if (!hasStarted && chosen.includes(false)) {
    throw new InputError('The first reset() must start every environment. Leave out reset_mask.');
  }
  return seedsOf(seed, numEnvs)
    .map((seed, index) => ({
      index,
      ...(seed !== undefined && { seed }),
      ...(options && { options: rest }),
    }))
    .filter(({ index }) => chosen[index]);
}

function seedsOf(seed: VectorResetArguments['seed'], numEnvs: number): (Seed | undefined)[] {
  const plus = (base: Seed | null | undefined, offset: number): Seed | undefined => {
    if (base === undefined || base === null) return undefined;
    const sum = requireSeed(base) + BigInt(offset);
    // A hand-written environment expects a number, so it gets one for as long as that is exact.
    return sum <= Number.MAX_SAFE_INTEGER ? Number(sum) : sum;
  };
  if (!isList(seed)) return Array.from({ length: numEnvs }, (_, i) => plus(seed as Seed, i));
  requireOneEach('seed', seed, numEnvs);
  return Array.from(seed, (one) => plus(one as Seed, 0));
}

export function requireOneEach(noun: string, list: unknown, numEnvs: number): void {
  if (isList(list) && list.length === numEnvs) return;
  const given = isList(list) ? list.length : brief(list);
  throw new InputError(
    `Give a list of ${count(numEnvs, noun)}, one for each environment, not ${given}.`,
  );
}

export function needsReset(index: number): InputError {
  return new InputError(
    `The episode of environment ${index} has ended, and autoreset is disabled. ` +
      'Call reset({ options: { reset_mask } }) before the next step.',
  );
}
