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

/** Starts Python, and has it import Gymnasium and then the environment. `text` is the file's. */
export function pythonHost(
  { command, executable, version }: Python,
  target: PythonTarget & { readonly text?: string },
  hangMs: number,
): EnvHost & { note(): string } {
  // Importing a simulator or a tensor library takes far longer than any step.
  const importMs = Math.max(6 * hangMs, 10_000);
  /** What ran, and on what, once it has loaded. */
  let note = '';

  async function load(child: Child): Promise<void> {
    const started = await child.ask<{ gymnasium: string }>({ start: true }, START_MS);
    if (started.kind !== 'answer') {
      const what = started.kind === 'hung' ? 'gave no answer' : started.message;
      throw new InputError(
        `While importing gymnasium, ${executable} ${what}. Install gymnasium again, or name ` +
          'another Python with --python PATH.',
      );
    }

    const loaded = await child.ask<{ name: string }>({ load: target }, importMs);
    if (loaded.kind !== 'answer') {
      const what =
        loaded.kind === 'hung'
          ? `was still busy after ${importMs / 1000} s${loaded.where} (--hang-ms waits longer)`
          : loaded.message;
      throw new InputError(
        `While it was being imported, ${target.file ?? target.gymId} ${what}. ` +
          'Put what only a script should do under `if __name__ == "__main__":`.',
      );
    }
    note =
      `${unlessRefused(loaded.value).name} ran on Gymnasium ${started.value.gymnasium} and ` +
      `Python ${version} (${executable}).`;
  }

  return { start: () => new Child(connectTo(command)), load, note: () => note };
}
