import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { startGroup } from '../host/process-group.ts';
import type { Clock } from '../loop/clock.ts';
import { grouped } from '../text/words.ts';

/** How many characters are kept. The first error is near the start, and the summary at the end. */
const HEAD = 4_000;
const TAIL = 12_000;
/** How long to wait for the last output, if a process that left the group still holds the pipe. */
const DRAIN_TIMEOUT_MS = 1_000;

export interface TestCommand {
  /** The user's own words. Nothing that a model wrote is ever added to them. */
  readonly command: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutMs: number;
  readonly clock: Clock;
}

export interface CommandResult {
  /** The exit status, or the name of the signal that ended it. */
  readonly exit: number | string;
  /** Whether it was ended from here: at the time limit, or because the run ended. */
  readonly wasStopped: boolean;
  readonly output: string;
}

/** Runs the command in the system's shell. When this resolves, all that it started has been ended. */
export async function runCommand(test: TestCommand, signal?: AbortSignal): Promise<CommandResult> {
  const { command, cwd, env, timeoutMs, clock } = test;
  signal?.throwIfAborted();
  const { child, end } = startGroup(command, [], {
    cwd,
    // With this one inherited, `node --test` runs no test and exits with 0.
    env: { ...env, NODE_TEST_CONTEXT: undefined },
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = new CappedText();
  for (const pipe of [child.stdout, child.stderr]) pipe?.setEncoding('utf8').on('data', output.add);

  let wasStopped = false;
  const stop = (): void => {
    wasStopped = true;
    end();
  };
  let stopTimer = clock.after(timeoutMs, stop);
  signal?.addEventListener('abort', stop);
  const disarm = (): void => {
    stopTimer();
    signal?.removeEventListener('abort', stop);
  };

  child.on('exit', () => {
    disarm();
    stopTimer = clock.after(DRAIN_TIMEOUT_MS, () => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    });
  });
  const [code, endedBy] = await once(child, 'close').finally(disarm);
  return { exit: code ?? String(endedBy), wasStopped, output: output.text() };
}

/** The start and the end of a text of any length. */
class CappedText {
  #head = '';
  #tail = '';
  #length = 0;

  readonly add = (text: string): void => {
    const room = HEAD - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail = (this.#tail + text.slice(room)).slice(-TAIL);
    this.#length += text.length;
  };

  text(): string {
    if (this.#length <= HEAD + TAIL) return stripVTControlCharacters(this.#head + this.#tail);
    // Cut between words. Half of a secret would not be recognised, and so not be redacted.
    const head = this.#head.replace(/(?<!\S)\S+$/, '');
    const tail = this.#tail.replace(/^\S+/, '');
    const gap = `[${grouped(this.#length - head.length - tail.length)} characters left out]`;
    return stripVTControlCharacters(`${head}\n${gap}\n${tail}`);
  }
}
