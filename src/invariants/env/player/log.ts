import { brief } from '../../../text/brief.ts';
import type { Call } from '../script.ts';
import type { ObservedCall } from './instance.ts';
import { digestOf } from './values.ts';

/** How many observations are held on to, to see whether a later call changes them. */
const HELD = 64;

/** The calls of one script. Each observation is looked at again some calls later. */
export class Log {
  readonly #calls: Call[] = [];
  readonly #held = new Map<number, unknown>();

  get length(): number {
    return this.#calls.length;
  }

  add({ call, held }: ObservedCall, episode: number, input: string, draws?: string): Call {
    const index = this.#calls.length;
    const entry = Object.assign(call, { episode, input, draws });
    this.#calls.push(entry);
    if (typeof held === 'object') this.#held.set(index, held);
    this.#release(index - HELD);
    return entry;
  }

  close(): Call[] {
    for (const index of this.#held.keys()) this.#release(index);
    return this.#calls;
  }

  #release(index: number): void {
    const held = this.#held.get(index);
    const call = this.#held.delete(index) ? this.#calls[index] : undefined;
    if (call && digestOf(held) !== call.digest)
      this.#calls[index] = { ...call, changedTo: brief(held) };
  }
}
