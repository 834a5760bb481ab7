// The process in which a user's environment runs. It only plays scripts: the parent judges them.
import { setImmediate } from 'node:timers/promises';
import { importBundle, whereThrown } from '../../../host/import-bundle.ts';
import type { Bundle } from '../../../host/location.ts';
import { beat, serve } from '../../../host/serve.ts';
import type { StartedCall } from '../../env/failure.ts';
import type { EnvMaker } from '../../env/player/instance.ts';
import { Player } from '../../env/player/player.ts';
import type { Script } from '../../env/script.ts';
import { kindOf } from './export-kind.ts';

export type EnvRequest =
  { load: Bundle } | { identify: true } | { script: Script; careful: boolean; stopAt?: number };

/** The call that was about to be made, and how many had been made before it. */
export interface PendingCall {
  readonly during: StartedCall;
  readonly logged: number;
}

let bundle: Bundle | undefined;
let make: EnvMaker;
let player: Player;

const locate = (thrown: unknown): string => (bundle ? whereThrown(thrown, bundle) : '');

function announceCall(during: StartedCall, logged: number): Promise<void> {
  beat({ during, logged } satisfies PendingCall);
  // Lets the message leave before a call that may never return.
  return setImmediate();
}

serve(async (request: EnvRequest) => {
  if ('script' in request) {
    const { script, careful, stopAt } = request;
    return player.play(script, { before: careful ? announceCall : () => beat(), stopAt, locate });
  }
  if ('identify' in request) return kindOf(make);

  bundle = request.load;
  const module = await importBundle(bundle);
  make = module.default as EnvMaker;
  player = new Player(make);
  return { exports: Object.keys(module), defaultType: typeof module.default };
}, locate);
