// Runs inside the sandbox. QuickJS has only the language itself, so this adds what people expect
// besides, and takes away the two things that would differ from run to run: the time, and chance.
import { deserialize, serialize } from '@ungap/structured-clone';
import { show } from '../../../text/show.ts';

// Not the package's default export: in Node that calls the global, which is about to be this.
const structuredClone = (value: unknown): unknown => deserialize(serialize(value));

class TextEncoder {
  encode(text = ''): Uint8Array {
    const bytes =
      encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd')).match(/%..|./g) ?? [];
    return Uint8Array.from(bytes, (byte) =>
      byte.length === 1 ? byte.charCodeAt(0) : Number.parseInt(byte.slice(1), 16),
    );
  }
}

type Listener = (event: { type: 'abort' }) => void;

class AbortController {
  readonly #listeners = new Set<Listener>();
  readonly signal = {
    aborted: false,
    reason: undefined as unknown,
    onabort: null as Listener | null,
    addEventListener: (_type: string, listener: Listener) => void this.#listeners.add(listener),
    removeEventListener: (_type: string, listener: Listener) =>
      void this.#listeners.delete(listener),
    throwIfAborted(): void {
      if (this.aborted) throw this.reason;
    },
  };

  abort(reason?: unknown): void {
    if (this.signal.aborted) return;
    this.signal.aborted = true;
    this.signal.reason =
      reason ?? Object.assign(new Error('This operation was aborted'), { name: 'AbortError' });
    for (const listener of [this.signal.onabort, ...this.#listeners]) listener?.({ type: 'abort' });
  }
}

function stopTheClock(): void {
  const Frozen = new Proxy(Date, {
    construct: (real, args, newTarget) =>
      Reflect.construct(real, args.length ? args : [0], newTarget),
    apply: (real) => new real(0).toString(),
  });
  Date.now = () => 0;
  Date.prototype.constructor = Frozen;
  globalThis.Date = Frozen;
}

/** Mulberry32. It only has to look random, and be the same in every run. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** People reach for this to make ids. Counting keeps them unique, and the same in every run. */
function countedUuids(): () => string {
  let made = 0;
  return () => `00000000-0000-4000-8000-${(++made).toString(16).padStart(12, '0')}`;
}

function noTimers(): never {
  throw new Error('there are no timers in an exercise. Nothing here needs to wait for real time');
}

/** Defined and not assigned, because under vitest some of these exist already, and are read-only. */
function defineGlobals(values: object): void {
  Object.defineProperties(globalThis, Object.getOwnPropertyDescriptors(values));
}

export function installGlobals(print: (line: string) => void): void {
  const log = (...values: unknown[]): void =>
    print(values.map((value) => (typeof value === 'string' ? value : show(value))).join(' '));

  defineGlobals({
    console: {
      ...{ log, info: log, debug: log, warn: log, error: log, dir: log, table: log, trace: log },
      assert: (holds: unknown, ...values: unknown[]) => holds || log('Assertion failed', ...values),
    },
    structuredClone,
    TextEncoder,
    AbortController,
    crypto: { randomUUID: countedUuids() },
    queueMicrotask: (task: () => void) => void Promise.resolve().then(task),
    setTimeout: noTimers,
    setInterval: noTimers,
    clearTimeout: () => {},
    clearInterval: () => {},
  });
  stopTheClock();
  Math.random = seededRandom();
}
