import { oneLine } from '../text/printable.ts';
import { messageOf } from '../text/thrown.ts';
import type { ChildMessage } from './child.ts';

const BEAT_MS = 50;

const { setImmediate } = globalThis;
const now = performance.now.bind(performance);
const send = process.send?.bind(process) as (message: ChildMessage) => void;
let lastBeat = 0;

/** Tells the parent that the work goes on. `partial` is what it will be left with, if it stops. */
export function beat(partial?: unknown): void {
  if (partial === undefined && now() - lastBeat < BEAT_MS) return;
  lastBeat = now();
  send({ looplab: 'alive', partial });
}

/** The child's half of `Child`: answers each request of the parent. */
export function serve<Request>(
  answer: (request: Request) => Promise<unknown>,
  whereThrown: (thrown: unknown) => string,
): void {
  const crash = (how: string) => (thrown: unknown) =>
    send({
      looplab: 'crash',
      message: `${how}: ${oneLine(messageOf(thrown))}${whereThrown(thrown)}`,
    });

  process.on('uncaughtException', crash('threw where nothing catches it'));
  process.on('unhandledRejection', crash('left a rejected promise unhandled'));
  process.on('disconnect', () => process.exit());
  process.on('message', ({ looplab: request }: { looplab: Request }) => {
    answer(request).then(
      // One task later, so that a rejection left unhandled is blamed on the request that left it.
      (value) => setImmediate(() => send({ looplab: 'answer', value })),
      crash('threw'),
    );
  });
}
