// The process in which a user's loop runs. It only runs trials: the parent judges them.
import type { AnyLoop } from '../invariants/loop/contract.ts';
import type { Trial } from '../invariants/loop/plan.ts';
import { simulate } from '../invariants/loop/simulate.ts';
import type { TryOptions } from '../invariants/loop/subject.ts';
import type { Bundle } from '../sandbox/location.ts';
import { fastForward } from './fast-forward.ts';
import { importBundle, whereThrown } from './import-bundle.ts';
import { beat, serve } from './serve.ts';

export type LoopRequest = { load: Bundle } | { trial: Trial; options: TryOptions };

export interface Loaded {
  readonly exports: readonly string[];
  readonly defaultType: string;
  readonly declares: unknown;
}

const timers = fastForward();
let bundle: Bundle | undefined;
let loop: AnyLoop;

const locate = (thrown: unknown): string => (bundle ? whereThrown(thrown, bundle) : '');

serve(async (request: LoopRequest) => {
  if ('trial' in request) {
    const { trial, options } = request;
    const progress = options.careful ? beat : () => beat();
    return simulate(loop, trial, { ...options, ...timers, progress, locate });
  }
  bundle = request.load;
  const module = await importBundle(bundle);
  loop = module.default as AnyLoop;
  const loaded: Loaded = {
    exports: Object.keys(module),
    defaultType: typeof module.default,
    declares: module.declares,
  };
  return loaded;
}, locate);
