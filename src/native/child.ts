import { type ChildProcess, fork } from 'node:child_process';

/** What the child sends. The tag tells it from anything that the user's code might send. */
export type ChildMessage =
  | { readonly looplab: 'alive'; readonly partial?: unknown }
  | { readonly looplab: 'answer'; readonly value: unknown }
  | { readonly looplab: 'crash'; readonly message: string };

/** `partial` is the last thing that the child passed on while it worked. */
export type Reply<Value, Partial> =
  | { readonly kind: 'answer'; readonly value: Value }
  | { readonly kind: 'hung'; readonly partial?: Partial }
  | { readonly kind: 'crashed'; readonly message: string; readonly partial?: Partial };

const TICK_MS = 100;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * A process that runs a user's code, one request at a time, and is ended when that code hangs.
 * It keeps us safe from accidents, not from malice: the code has all of the user's rights.
 */
export class Child {
  readonly #process: ChildProcess;
  #listener: ((event: ChildMessage) => void) | undefined;
  #crash: string | undefined;

  /** `file` calls `serve`. What the user's code prints is dropped. */
  constructor(file: string) {
    this.#process = fork(file, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'], execArgv: [] });
    const crashed = (message: string): void => {
      this.#crash ??= message;
      this.#listener?.({ looplab: 'crash', message: this.#crash });
    };
    this.#process.on('message', (message: ChildMessage | null) => {
      if (message?.looplab === 'crash') crashed(message.message);
      else this.#listener?.(message as ChildMessage);
    });
    this.#process.on('error', ({ message }) => crashed(`could not be reached: ${message}`));
    this.#process.on('close', (code, signal) =>
      crashed(
        signal ? `brought its process down (${signal})` : `ended its process, with status ${code}`,
      ),
    );
    // A child that spins never notices that its parent has gone.
    process.once('exit', this.end);
    for (const signal of SIGNALS) process.once(signal, this.#endBoth);
  }

  /** After any reply but an answer, this process has been ended, and a new one is needed. */
  ask<Value, Partial = never>(request: unknown, hangMs: number): Promise<Reply<Value, Partial>> {
    return new Promise((resolve) => {
      let partial: Partial | undefined;
      // Ticks are counted, not time, so a machine that was asleep or swamped raises no alarm.
      let quietTicks = 0;
      const timer = setInterval(() => {
        if (++quietTicks * TICK_MS > hangMs) finish({ kind: 'hung', partial });
      }, TICK_MS);

      const finish = (reply: Reply<Value, Partial>): void => {
        clearInterval(timer);
        this.#listener = undefined;
        if (reply.kind !== 'answer') this.end();
        resolve(reply);
      };
      this.#listener = (event) => {
        if (event?.looplab === 'answer') finish({ kind: 'answer', value: event.value as Value });
        if (event?.looplab === 'crash')
          finish({ kind: 'crashed', message: event.message, partial });
        if (event?.looplab !== 'alive') return;
        quietTicks = 0;
        partial = (event.partial as Partial) ?? partial;
      };

      if (this.#crash) finish({ kind: 'crashed', message: this.#crash });
      else this.#process.send({ looplab: request }, () => {});
    });
  }

  readonly end = (): void => {
    this.#process.kill('SIGKILL');
    process.off('exit', this.end);
    for (const signal of SIGNALS) process.off(signal, this.#endBoth);
  };

  readonly #endBoth = (signal: NodeJS.Signals): void => {
    this.end();
    process.kill(process.pid, signal);
  };
}
