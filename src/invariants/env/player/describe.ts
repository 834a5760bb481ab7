// What can be found out about an environment before it is played. Its spaces may be hand-written.
import { brief, isList } from '../../../gym/brief.ts';
import { isAmong } from '../../../gym/spaces/discrete.ts';
import { nameOf } from '../../../gym/spaces/space.ts';
import type { Description } from '../script.ts';
import { copyOf, digestOf, typeOf } from './values.ts';

export interface LooseSpace {
  readonly n?: unknown;
  readonly start?: unknown;
  readonly low?: unknown;
  readonly high?: unknown;
  readonly dtype?: unknown;
  contains?(value: unknown): unknown;
  sample?(): unknown;
  seed?(seed: number): unknown;
}

/** An environment of which nothing is taken for granted. */
export interface LooseEnv {
  readonly actionSpace?: LooseSpace;
  readonly observationSpace?: LooseSpace;
  readonly rng?: { random?(): unknown } | (() => unknown);
  /** True if `reset` and `step` return promises on purpose. */
  readonly asynchronous?: boolean;
  reset(args?: object): unknown;
  step(action: unknown): unknown;
  close?(): unknown;
}

export interface Described {
  readonly description: Description;
  /** The action that each choice in a script stands for, and how it is written. */
  readonly actions: readonly { readonly action: unknown; readonly input: string }[];
}

const MOST_LISTED = 4096;
const SAMPLES = 256;

export function describe(env: LooseEnv | undefined): Described {
  const { actionSpace, observationSpace } = env ?? {};
  const actions = actionSpace ? actionsIn(actionSpace) : [];
  const range = observationSpace && rangeOf(observationSpace);
  const has = {
    'a reset method': typeof env?.reset === 'function',
    'a step method': typeof env?.step === 'function',
    'an actionSpace that contains its own samples': actions.length > 0,
    'an observationSpace with a contains method':
      typeof observationSpace?.contains === 'function' || range !== undefined,
  };
  const name = (space: unknown): string => (space instanceof Object ? nameOf(space) : brief(space));
  const description: Description = {
    actionSpace: name(actionSpace),
    observationSpace: name(observationSpace),
    choices: actions.length,
    states: range?.n,
    observationType: range ? 'number' : arrayTypeOf(observationSpace),
    lacks: Object.entries(has).flatMap(([part, isThere]) => (isThere ? [] : [part])),
  };
  return { description, actions: actions.map((action) => ({ action, input: brief(action) })) };
}

/** A space that throws at a value does not contain it. One that is only `{ n }` is discrete. */
export function isIn(space: LooseSpace | undefined, value: unknown): boolean {
  const { n, start = 0 } = (space ?? {}) as { n?: number; start?: number };
  if (typeof space?.contains !== 'function') return n === undefined || isAmong(value, start, n);
  try {
    return Boolean(space.contains(value));
  } catch {
    return false;
  }
}

/** An `n` alone does not make a space discrete: it could be the length of a list of bits. */
function rangeOf(space: LooseSpace): { n: number; start: number } | undefined {
  const { n, start = 0 } = space;
  if (typeof n !== 'number' || typeof start !== 'number' || !(n > 0)) return undefined;
  if (!isIn(space, start) || !isIn(space, start + n - 1) || isIn(space, start + n))
    return undefined;
  return typeof (space.sample?.() ?? 0) === 'number' ? { n, start } : undefined;
}

/** `contains` lets a plain array pass for a Box, but only float64 is what a plain array holds. */
function arrayTypeOf(space: LooseSpace | undefined): string | undefined {
  return space?.dtype === 'float32' && typeOf(space.low) === 'Float32Array'
    ? 'Float32Array'
    : undefined;
}

function actionsIn(space: LooseSpace): unknown[] {
  const range = rangeOf(space);
  if (range) {
    const length = Math.min(range.n, MOST_LISTED);
    const stride = length === 1 ? 0 : (range.n - 1) / (length - 1);
    const evenly = Array.from({ length }, (_, i) => range.start + Math.round(i * stride));
    return evenly.filter((action) => isIn(space, action));
  }
  if (typeof space.sample !== 'function') return [];

  space.seed?.(0);
  const samples = Array.from({ length: SAMPLES }, () => copyOf(space.sample?.()));
  // Sorted, so that a small space gives the same list even if its samples cannot be seeded.
  const sorted = samples
    .map((one) => [digestOf(one), one] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const corners = [space.low, space.high].flatMap((bound) => cornerLike(samples[0], bound));
  // Samples never hit 0 either, and that is where a division goes wrong. Last, it is tried often.
  const zero = space.contains && space.low !== undefined ? cornerLike(samples[0], 0) : [];
  const keyed = (actions: unknown[]) => actions.map((one) => [digestOf(one), one] as const);
  const distinct = new Map([...keyed(corners), ...sorted, ...keyed(zero)]);
  return [...distinct.values()].filter((action) => isIn(space, action));
}

/** The action that sits on a bound. Samples never hit one, and full throttle goes furthest. */
function cornerLike(sample: unknown, bound: unknown): unknown[] {
  const at = (i: number): unknown => (isList(bound) ? bound[i] : bound);
  if (typeof sample === 'number') return Number.isFinite(bound) ? [bound] : [];
  if (!isList(sample) || typeof sample[0] !== 'number' || typeof at(0) !== 'number') return [];
  return [(sample as number[]).map((own, i) => (Number.isFinite(at(i)) ? (at(i) as number) : own))];
}
