import { type Acceptor, acceptFinal } from './acceptor.ts';
import { standardTools } from './allowlist.ts';
import { type Clock, realClock } from './clock.ts';
import type { Policy } from './policy.ts';
import { defaultTolerance, type Tolerance } from './problems.ts';
import type { ToolSpec, Tools } from './tools.ts';
import type { TraceEntry } from './trace.ts';

export interface RunOptions {
  readonly policy: Policy;
  readonly tools: Tools;
  /** How many decisions the policy may make. Default: 8. */
  readonly maxSteps?: number;
  /** Default: `acceptFinal`. */
  readonly acceptor?: Acceptor;
  /** Checks that must be among those that passed. Default: none. */
  readonly requiredChecks?: readonly string[];
  /** The time for the whole run. Default: 10 minutes. `Infinity` is no limit. */
  readonly deadlineMs?: number;
  /** The time for one tool call. Default: 1 minute. `Infinity` is no limit. */
  readonly callTimeoutMs?: number;
  /** How often each kind of problem may come up. Default: `defaultTolerance`. */
  readonly tolerance?: Partial<Tolerance>;
  readonly signal?: AbortSignal;
  /** Text to keep out of the outcome, besides whatever looks like a secret. */
  readonly secrets?: readonly string[];
  /** Default: the real one. */
  readonly clock?: Clock;
  /** Gets each entry, redacted, as it is recorded. Nothing that it does can change the run. */
  readonly onStep?: (entry: TraceEntry) => void;
}

export interface Settings extends Required<Omit<RunOptions, 'signal' | 'onStep'>> {
  readonly allowlist: readonly ToolSpec[];
  readonly tolerance: Tolerance;
  readonly signal: AbortSignal | undefined;
  readonly onStep: RunOptions['onStep'];
}

export function withDefaults(options: RunOptions): Settings {
  return {
    policy: options.policy,
    tools: options.tools,
    allowlist: options.tools?.allowlist ?? Object.values(standardTools),
    maxSteps: options.maxSteps ?? 8,
    acceptor: options.acceptor ?? acceptFinal,
    requiredChecks: options.requiredChecks ?? [],
    deadlineMs: options.deadlineMs ?? 600_000,
    callTimeoutMs: options.callTimeoutMs ?? 60_000,
    tolerance: { ...defaultTolerance, ...withoutUndefined(options.tolerance ?? {}) },
    signal: options.signal,
    // `secrets: [process.env.KEY]` is a natural thing to write, and that variable may be unset.
    secrets: (options.secrets ?? []).filter((secret) => typeof secret === 'string'),
    clock: options.clock ?? realClock,
    onStep: options.onStep,
  };
}

/** What is wrong with the settings, if anything. A limit of NaN would silently be no limit. */
export function faultIn(settings: Settings): string | undefined {
  const { policy, tools, maxSteps, deadlineMs, callTimeoutMs, tolerance } = settings;
  if (typeof policy?.next !== 'function') return 'policy needs a next(history) method.';
  if (typeof tools?.execute !== 'function' || typeof tools.digest !== 'function') {
    return 'tools needs execute(name, args) and digest() methods. toolbox() makes them.';
  }
  if (!Number.isSafeInteger(maxSteps) || maxSteps < 0) {
    return `maxSteps must be a whole number, 0 or more, and is ${maxSteps}.`;
  }
  const unknown = Object.keys(tolerance).find((kind) => !Object.hasOwn(defaultTolerance, kind));
  if (unknown) {
    return `tolerance has no "${unknown}". It has: ${Object.keys(defaultTolerance).join(', ')}.`;
  }
  const limits = Object.entries({ deadlineMs, callTimeoutMs, ...tolerance });
  const wrong = limits.find(([, limit]) => typeof limit !== 'number' || !(limit >= 0));
  return wrong && `${wrong[0]} must be a number, 0 or more, and is ${wrong[1]}.`;
}

function withoutUndefined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, v]) => v !== undefined)) as T;
}
