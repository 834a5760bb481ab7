import { Child } from '../../../host/child.ts';
import { InputError } from '../../../text/input-error.ts';
import type { EnvHost } from '../env-in-child.ts';
import { connectTo } from './connect.ts';
import type { Python } from './find-python.ts';
import type { PythonTarget } from './target.ts';

const START_MS = 60_000;

/** Any answer of the bridge may be this instead: it cannot check what it was given. */
export function unlessRefused<Value extends object>(answer: Value): Value {
  if ('refusal' in answer) throw new InputError(String(answer.refusal));
  return answer;
}

/** Starts Python, and has it import Gymnasium and then the environment. */
export class PythonHost implements EnvHost {
  /** What ran, and on what, once it has loaded. */
  note = '';
  readonly #python: Python;
  readonly #target: PythonTarget & { readonly text?: string };
  readonly #importMs: number;

  /** `text` is the file's. */
  constructor(python: Python, target: PythonTarget & { text?: string }, hangMs: number) {
    this.#python = python;
    this.#target = target;
    // Importing a simulator or a tensor library takes far longer than any step.
    this.#importMs = Math.max(6 * hangMs, 10_000);
  }

  start(): Child {
    return new Child(connectTo(this.#python.command));
  }

  async load(child: Child): Promise<void> {
    const { executable, version } = this.#python;
    const started = await child.ask<{ gymnasium: string }>({ start: true }, START_MS);
    if (started.kind !== 'answer') {
      const what = started.kind === 'hung' ? 'gave no answer' : started.message;
      throw new InputError(
        `While importing gymnasium, ${executable} ${what}. Install gymnasium again, or name ` +
          'another Python with --python PATH.',
      );
    }

    const loaded = await child.ask<{ name: string }>({ load: this.#target }, this.#importMs);
    if (loaded.kind !== 'answer') {
      const what =
        loaded.kind === 'hung'
          ? `was still busy after ${this.#importMs / 1000} s${loaded.where} (--hang-ms waits longer)`
          : loaded.message;
      throw new InputError(
        `While it was being imported, ${this.#target.file ?? this.#target.gymId} ${what}. ` +
          'Put what only a script should do under `if __name__ == "__main__":`.',
      );
    }
    this.note =
      `${unlessRefused(loaded.value).name} ran on Gymnasium ${started.value.gymnasium} and ` +
      `Python ${version} (${executable}).`;
  }
}
