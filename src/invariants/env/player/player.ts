import { brief } from '../../../text/brief.ts';
import { oneLine } from '../../../text/printable.ts';
import { messageOf } from '../../../text/thrown.ts';
import type { StartedCall } from '../failure.ts';
import { isWellFormed, type Script, type Transcript } from '../script.ts';
import { type Described, describe } from './describe.ts';
import { argumentsFor, type EnvMaker, Instance } from './instance.ts';
import { Log } from './log.ts';
import { type Announce, Neighbour } from './neighbour.ts';

export interface Watchers {
  /** Told before each call into the environment, with the number logged so far. */
  before?(during: StartedCall, logged: number): unknown;
  /** Stop once this many calls are logged, to get the story up to one that hangs. */
  readonly stopAt?: number;
  /** " (file:line)" for something thrown. */
  locate?(thrown: unknown): string;
}

/** Thrown to leave a script early for `stopAt`. */
const STOP = Symbol('stop');

/** Plays scripts on a JavaScript environment. It only records: the invariants do the judging. */
export class Player {
  readonly #make: EnvMaker;
  #described: Described | undefined;

  constructor(make: EnvMaker) {
    this.#make = make;
  }

  async play(script: Script, { before, stopAt, locate }: Watchers = {}): Promise<Transcript> {
    const log = new Log();
    let during: StartedCall = { method: 'unknown' };
    let failure: Transcript['failure'];
    const announce: Announce = (next) => {
      during = next;
      if (log.length === stopAt) throw STOP;
      return before?.(next, log.length);
    };
    try {
      await this.#perform(script, log, announce);
    } catch (thrown) {
      const message = `threw: ${oneLine(messageOf(thrown))}${locate?.(thrown) ?? ''}`;
      if (thrown !== STOP) failure = { kind: 'threw', during, message };
    }
    return { script, description: this.#described?.description, calls: log.close(), failure };
  }

  async #perform(script: Script, log: Log, announce: Announce): Promise<void> {
    const create = async (luck: number): Promise<Instance> => {
      await announce({ method: 'make' });
      return Instance.of(this.#make, luck);
    };
    if (this.#described === undefined) {
      // An instance of its own, because describing it seeds and samples its spaces.
      const { env, chance } = await create(0);
      await announce({ method: 'sample' });
      this.#described = chance.during(() => describe(env));
      await env?.close?.();
    }
    const { description, actions } = this.#described;
    if (description.lacks.length > 0) return;

    const own = await create(script.chance);
    const neighbour = script.neighbour ? new Neighbour(() => create(0), announce) : undefined;
    for (const [episode, plan] of script.episodes.entries()) {
      // Counted from the end, so that an episode has the same luck whatever came before it.
      own.chance.restart(script.chance, script.episodes.length - episode);
      const input = argumentsFor(plan)
        .map((argument) => brief(argument))
        .join();
      await announce({ method: 'reset', input, hasOptions: plan.form === 'options' });
      const answer = await own.reset(plan);
      let call = log.add(answer, episode, input, script.probe ? own.draws() : undefined);

      for (const choice of plan.actions) {
        if (!isWellFormed(call) || call.terminated || call.truncated) break;
        const { action, input } = actions[choice] as Described['actions'][number];
        if (neighbour) await neighbour.step(action, plan);
        await announce({ method: 'step', input });
        call = log.add(await own.step(action), episode, input);
      }
      if (!isWellFormed(call)) break;
    }
    log.close();
    await announce({ method: 'close' });
    await own.env.close?.();
    await neighbour?.close();
  }
}
