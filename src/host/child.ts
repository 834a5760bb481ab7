import { fork } from 'node:child_process';

/** What the child sends. The tag tells it from anything that the user's code might send. */
export type ChildMessage =
  | { readonly looplab: 'alive'; readonly partial?: unknown }
  // Still inside one call, at " (file:line)". That is no sign of progress.
  | { readonly looplab: 'busy'; readonly where: string }
  | { readonly looplab: 'answer'; readonly value: unknown }
  | { readonly looplab: 'crash'; readonly message: string };

/** `partial` is the last thing that the child passed on while it worked. */
export type ChildReply<Value, Partial> =
  | { readonly kind: 'answer'; readonly value: Value }
  | { readonly kind: 'hung'; readonly where: string; readonly partial?: Partial }
  | { readonly kind: 'crashed'; readonly message: string; readonly partial?: Partial };

/** Starts a process, in any language. `receive` gets its messages, and a crash when it ends. */
export type Connect = (receive: (message: ChildMessage) => void) => {
  send(request: unknown): void;
  kill(): void;
};

const TICK_MS = 100;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * A process that runs a user's code, one request at a time, and is ended when that code hangs.
 * It keeps us safe from accidents, not from malice: the code has all of the user's rights.
 */
export class Child {
  /** The longest that it has been silent and then gone on. */
  slowestMs = 0;
  readonly #process: ReturnType<Connect>;
  #listener: ((event: ChildMessage) => void) | undefined;
  #crash: string | undefined;

  /** A file is run by Node, and calls `serve`. What the user's code prints is dropped. */
  constructor(start: string | Connect) {
    this.#process = (typeof start === 'string' ? forking(start) : start)((message) => {
      if (message?.looplab !== 'crash') return this.#listener?.(message);
      this.#crash ??= message.message;
      this.#listener?.({ looplab: 'crash', message: this.#crash });
    });
    // A child that spins never notices that its parent has gone.
    process.once('exit', this.end);
    for (const signal of SIGNALS) process.once(signal, this.#endBoth);
  }

  /** After any reply but an answer, this process has been ended, and a new one is needed. */
  ask<Value, Partial = never>(
    request: unknown,
    hangMs: number,
  ): Promise<ChildReply<Value, Partial>> {
    return new Promise((resolve) => {
      let partial: Partial | undefined;
      let where = '';
      // Ticks are counted, not time, so a machine that was asleep or swamped raises no alarm.
      let quietTicks = 0;
      const timer = setInterval(() => {
        if (++quietTicks * TICK_MS > hangMs) finish({ kind: 'hung', where, partial });
      }, TICK_MS);

      const finish = (reply: ChildReply<Value, Partial>): void => {
        clearInterval(timer);
        this.#listener = undefined;
        if (reply.kind !== 'answer') this.end();
        resolve(reply);
      };
      this.#listener = (event) => {
        if (event?.looplab === 'answer') finish({ kind: 'answer', value: event.value as Value });
        if (event?.looplab === 'crash')
          finish({ kind: 'crashed', message: event.message, partial });
        if (event?.looplab === 'busy') where = event.where;
        if (event?.looplab !== 'alive') return;
        this.slowestMs = Math.max(this.slowestMs, quietTicks * TICK_MS);
        quietTicks = 0;
        where = '';
        partial = (event.partial as Partial) ?? partial;
      };

      if (this.#crash) finish({ kind: 'crashed', message: this.#crash });
      else this.#process.send(request);
    });
  }

  readonly end = (): void => {
    this.#process.kill();
    process.off('exit', this.end);
    for (const signal of SIGNALS) process.off(signal, this.#endBoth);
  };

  readonly #endBoth = (signal: NodeJS.Signals): void => {
    this.end();
    process.kill(process.pid, signal);
  };
}

/** The end of a process, as a crash. */
export function ending(code: number | null, signal: NodeJS.Signals | null): ChildMessage {
  const message = signal
    ? `brought its process down (${signal})`
    : `ended its process, with status ${code}`;
  return { looplab: 'crash', message };
}

export function unreachable({ message }: Error): ChildMessage {
  return { looplab: 'crash', message: `could not be reached: ${message}` };
}

function forking(file: string): Connect {
  return (receive) => {
    const child = fork(file, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'], execArgv: [] });
    child.on('message', receive);
    child.on('error', (error) => receive(unreachable(error)));
    child.on('close', (code, signal) => receive(ending(code, signal)));
    return {
      send: (request) => child.send({ looplab: request }, () => {}),
      kill: () => child.kill('SIGKILL'),
    };
  };
}
