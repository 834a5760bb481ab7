// What can be found out about an environment before it is played. Its spaces may be hand-written.

import { nameOf } from '../../../gym/spaces/space.ts';
import { brief } from '../../../text/brief.ts';
import type { Description } from '../script.ts';
import { actionsIn } from './actions.ts';
import { type LooseSpace, rangeOf } from './space.ts';
import { typeOf } from './values.ts';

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

/** `contains` lets a plain array pass for a Box, but only float64 is what a plain array holds. */
function arrayTypeOf(space: LooseSpace | undefined): string | undefined {
  return space?.dtype === 'float32' && typeOf(space.low) === 'Float32Array'
    ? 'Float32Array'
    : undefined;
}
