// The boundary between the checker and an environment. A script goes in and a transcript comes
// out, both plain JSON, so the environment may live in another process or another language.
import type { CallFailure } from './failure.ts';
import type { Language } from './language.ts';

export interface Episode {
  readonly seed?: number;
  /** How `reset` is called: with nothing if there is no seed, with an object, or with options. */
  readonly form: 'bare' | 'object' | 'options';
  /** Each is a number below `Description.choices`. Any left when the episode ends are dropped. */
  readonly actions: readonly number[];
}

/** What to do with one new instance. */
export interface Script {
  readonly episodes: readonly Episode[];
  /** Seeds the global generator, so that an environment which uses it fails repeatably. */
  readonly chance: number;
  /** Have a second instance, with another seed, take each step first. */
  readonly neighbour?: boolean;
  /** Draw from `env.rng` after each reset. */
  readonly probe?: boolean;
}

export interface Description {
  readonly actionSpace: string;
  readonly observationSpace: string;
  /** How many different actions a script may use. */
  readonly choices: number;
  /** The size of the observation space, if it is discrete. */
  readonly states?: number;
  /** The type that observations must have, if the space says. */
  readonly observationType?: string;
  /** The parts of the API that are missing. If any are, nothing is played. */
  readonly lacks: readonly string[];
}

/** One call of `reset` or `step`, and what came back. Values are text, because JSON has no NaN. */
export interface Call {
  readonly episode: number;
  readonly method: 'reset' | 'step';
  readonly input: string;
  /** The type of each part of the result, or of the whole result if it is no array. */
  readonly types: readonly string[] | string;
  readonly observation: string;
  /** Equal only for equal observations, however large. */
  readonly digest: string;
  readonly inSpace: boolean;
  readonly hasNaN: boolean;
  readonly reward?: string;
  readonly terminated?: boolean;
  readonly truncated?: boolean;
  readonly usedGlobalChance?: boolean;
  /** The next numbers of `env.rng`, if the script asked and there is one. */
  readonly draws?: string;
  /** What the observation had turned into, if later calls changed it. */
  readonly changedTo?: string;
}

export interface Transcript {
  readonly script: Script;
  readonly description?: Description;
  readonly calls: readonly Call[];
  readonly failure?: CallFailure;
  /** Default: JavaScript. */
  readonly language?: Language;
}

export type Play = (script: Script) => Promise<Transcript>;

/** The environment under test, wherever it runs. */
export interface EnvSubject {
  /** `careful`: keep track of every call, at some cost, so that a hang can still be told. */
  play(script: Script, options: { hangMs: number; careful: boolean }): Promise<Transcript>;
}

export const isStuck = ({ failure }: Transcript): boolean =>
  failure !== undefined && failure.kind !== 'threw';

const PARTS = {
  reset: [undefined, 'object'],
  step: [undefined, 'number', 'boolean', 'boolean', 'object'],
};

type Result = Pick<Call, 'method' | 'types'>;

/** Whether the result has the parts that its method promises. A script stops at one that has not. */
export function isWellFormed(result: Result): boolean {
  return hasAllParts(result) && wrongPartOf(result) === undefined;
}

/** The index of the first part of a wrong type, in a result that has the right number of them. */
export function wrongPartOf(result: Result): number | undefined {
  const { method, types } = result;
  const at = PARTS[method].findIndex((type, i) => type !== undefined && type !== types[i]);
  return hasAllParts(result) && at !== -1 ? at : undefined;
}

function hasAllParts({ method, types }: Result): boolean {
  return typeof types !== 'string' && types.length === PARTS[method].length;
}
