import { builtFile } from '../files/package.ts';
import type { EnvSubject, Script, Transcript } from '../invariants/env/script.ts';
import type { Bundle } from '../sandbox/location.ts';
import { Child, type Reply } from './child.ts';
import type { EnvRequest, Place } from './env-child.ts';
import type { ExportKind } from './export-kind.ts';
import { loadInChild } from './load.ts';

/** A file's environment, in a process of its own that is started again whenever it is lost. */
export class EnvInChild implements EnvSubject {
  readonly #file: string;
  readonly #bundle: Bundle;
  readonly #advice: string;
  #child: Child | undefined;

  /** `advice` is for a file that exports no function. */
  constructor(file: string, bundle: Bundle, advice: string) {
    this.#file = file;
    this.#bundle = bundle;
    this.#advice = advice;
  }

  async identify(waitMs: number): Promise<ExportKind> {
    const reply = await this.#ask<ExportKind>({ identify: true }, waitMs);
    return reply.kind === 'answer' ? reply.value : 'failed';
  }

  async play(
    script: Script,
    { hangMs, careful }: { hangMs: number; careful: boolean },
  ): Promise<Transcript> {
    const reply = await this.#ask<Transcript>({ script, careful }, hangMs);
    if (reply.kind === 'answer') return reply.value;

    const { during = 'one of its calls', logged = 0 } = reply.partial ?? {};
    const message =
      reply.kind === 'hung'
        ? `gave no answer for ${hangMs / 1000} s (--hang-ms waits longer)`
        : reply.message;
    // The transcript went down with the process. Playing up to the fatal call gets it back.
    const upTo =
      logged === 0
        ? undefined
        : await this.#ask<Transcript>({ script, careful, stopAt: logged }, hangMs);
    const before = upTo?.kind === 'answer' ? upTo.value : { script, calls: [] };
    return { ...before, failure: { stuck: true, during, message } };
  }

  end(): void {
    this.#child?.end();
    this.#child = undefined;
  }

  async #ask<Value>(request: EnvRequest, hangMs: number): Promise<Reply<Value, Place>> {
    if (this.#child === undefined) {
      this.#child = new Child(builtFile('native', 'env-child.js'));
      await loadInChild(this.#child, this.#file, this.#bundle, this.#advice);
    }
    const reply = await this.#child.ask<Value, Place>(request, hangMs);
    if (reply.kind !== 'answer') this.end();
    return reply;
  }
}
