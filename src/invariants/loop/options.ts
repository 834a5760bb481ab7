import { InputError } from '../../text/input-error.ts';
import { requireWhole } from '../../text/require.ts';
import { didYouMean } from '../../text/words.ts';
import { freshSeed } from '../search/sample.ts';
import { FEATURES, type Feature } from './contract.ts';
import { coreInvariants } from './core.ts';
import { declaredInvariants } from './declared.ts';
import { DEEPEST } from './exhaustive.ts';

export interface LoopCheckOptions {
  /** The same seed gives the same search. Default: a fresh one, which the report states. */
  readonly seed?: number;
  /** How many random cases to try. Default: 2,000. */
  readonly runs?: number;
  /** Try every sequence of moves up to this depth, instead of random ones. */
  readonly exhaustive?: number;
  /** What the loop handles beyond the core contract. Default: nothing. */
  readonly declares?: readonly Feature[];
  /** The ids of the invariants to judge. Default: all that apply. */
  readonly only?: readonly string[];
  /** How long a loop may do nothing before it counts as hung. Default: 3,000 ms. */
  readonly hangMs?: number;
  /** Called after each case, with the number tried so far. */
  onProgress?(runs: number): void;
}

export type LoopCheckSettings = LoopCheckOptions &
  Required<Pick<LoopCheckOptions, 'seed' | 'runs' | 'declares' | 'hangMs'>>;

export function loopCheckSettings(options: LoopCheckOptions): LoopCheckSettings {
  const { seed = freshSeed(), runs = 2_000, hangMs = 3_000, exhaustive, only } = options;
  requireWhole('seed', seed, 0);
  requireWhole('runs', runs, 1);
  requireWhole('hangMs', hangMs, 1);
  if (exhaustive !== undefined) requireWhole('exhaustive', exhaustive, 0, DEEPEST);

  requireAmong('declares', options.declares ?? [], FEATURES);
  const declares = FEATURES.filter((feature) => options.declares?.includes(feature));
  const settings = { ...options, seed, runs, hangMs, declares };
  const ids = applicableTo(settings).invariants.map(({ id }) => id);
  requireAmong('only', only ?? [], ids);
  return settings;
}

/** The features that a search puts to the test, and every invariant that it can then judge. */
export function applicableTo({ exhaustive, declares }: LoopCheckSettings) {
  const features = exhaustive === undefined ? declares : [];
  const declared = features.flatMap((feature) => declaredInvariants[feature]);
  return { features, invariants: [...coreInvariants, ...declared] };
}

function requireAmong(name: string, given: readonly string[], known: readonly string[]): void {
  const choices = `It takes an array of: ${known.join(', ')}.`;
  if (!Array.isArray(given)) throw new InputError(`${name} is not an array. ${choices}`);
  for (const item of given) {
    if (known.includes(item)) continue;
    throw new InputError(`${name} has "${item}".${didYouMean(String(item), known)} ${choices}`);
  }
}
