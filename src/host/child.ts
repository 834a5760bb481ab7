import type { ChildProcess } from 'node:child_process';
import { type ProcessGroup, startGroup } from './process-group.ts';
import { countDown } from './time-limit.ts';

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

/** Starts a process, in any language, and gives its messages to `receive`. */
export type Connect = (receive: (message: ChildMessage) => void) => ProcessGroup & {
  send(request: unknown): void;
};

const TICK_MS = 100;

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
    const receive = (message: ChildMessage): void => {
      if (message?.looplab !== 'crash') return void this.#listener?.(message);
      this.#crash ??= message.message;
      this.#listener?.({ looplab: 'crash', message: this.#crash });
    };
    this.#process = (typeof start === 'string' ? inNode(start) : start)(receive);
    onDeath(this.#process.child, (message) => receive({ looplab: 'crash', message }));
  }

  /** After any reply but an answer, this process has been ended, and a new one is needed. */
  ask<Value, Partial = never>(
    request: unknown,
    hangMs: number,
  ): Promise<ChildReply<Value, Partial>> {
    return new Promise((resolve) => {
      let partial: Partial | undefined;
      let where = '';
      // One tick more, since a silence may begin just before a tick ends.
      const silence = countDown(hangMs + TICK_MS, () => finish({ kind: 'hung', where, partial }), {
        tickMs: TICK_MS,
      });

      const finish = (reply: ChildReply<Value, Partial>): void => {
        silence.stop();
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
        this.slowestMs = Math.max(this.slowestMs, silence.restart());
        where = '';
        partial = (event.partial as Partial) ?? partial;
      };

      if (this.#crash) finish({ kind: 'crashed', message: this.#crash });
      else this.#process.send(request);
    });
  }

  end(): void {
    const { child, end } = this.#process;
    end();
    // A process that left the group may hold these, and would keep us from exiting.
    child.stdin?.destroy();
    child.stdout?.destroy();
  }
}

function onDeath(child: ChildProcess, tell: (how: string) => void): void {
  child.on('error', ({ message }) => tell(`could not be reached: ${message}`));
  child.on('close', (code, signal) =>
    tell(
      signal ? `brought its process down (${signal})` : `ended its process, with status ${code}`,
    ),
  );
}

function inNode(file: string): Connect {
  return (receive) => {
    const group = startGroup(process.execPath, [file], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    group.child.on('message', receive);
    return { ...group, send: (request) => group.child.send({ looplab: request }, () => {}) };
  };
}
