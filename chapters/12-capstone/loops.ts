// One correct loop made of small parts, and the loops that you get by swapping some of them.
// It gives away much of whole-loop and whole-suite, so write those before you read it.
import type { Loop, LoopOutput } from 'looplab/invariants';
import type { Decision, ToolResult } from 'looplab/loop';

type Status = LoopOutput['status'];

export interface Entry {
  readonly step: number;
  readonly call_id?: string;
  readonly decision: Decision;
  readonly result?: ToolResult;
}

/** `pass` is the hash of the latest pass since the latest write, and `now` is the workspace's. */
type Accepts = (pass: unknown, now: string, trace: readonly Entry[]) => boolean;

const rightParts = {
  limit: (maxSteps: number) => maxSteps,
  history: (trace: readonly Entry[]) => trace,
  /** An entry as it is returned, when the run ends before its budget does. */
  reported: (entry: Entry) => entry,
  id: (step: number, _tool: string) => `call-${step}`,
  execute: (call: () => Promise<ToolResult>) => call(),
  accepts: ((pass, now) => pass === now) as Accepts,
  // Each of these gives the status with which the run ends, or nothing if it goes on.
  afterCall: (_result: ToolResult, _trace: readonly Entry[]): Status | undefined => undefined,
  afterRefusal: (): Status | undefined => 'rejected',
  afterPolicyThrow: (_thrown: unknown): Status | undefined => 'error',
  exhausted: (trace: readonly Entry[]): LoopOutput => ({ status: 'budget_exhausted', trace }),
};

export function loopWith(swapped: Partial<typeof rightParts>): Loop {
  const parts = { ...rightParts, ...swapped };
  return async ({ policy, tools, maxSteps }) => {
    const trace: Entry[] = [];
    let pass: unknown;

    async function act(step: number, decision: Decision): Promise<Status | undefined> {
      if (decision.kind !== 'tool') {
        trace.push({ step, decision });
        return parts.accepts(pass, await tools.digest(), trace) ? 'success' : parts.afterRefusal();
      }
      if (decision.name === 'replace_file') pass = undefined;
      const result = await parts
        .execute(() => tools.execute(decision.name, decision.arguments))
        .catch((): ToolResult => ({ status: 'error' }));
      trace.push({ step, call_id: parts.id(step, decision.name), decision, result });
      if (result.passed) pass = result.source_hash;
      return parts.afterCall(result, trace);
    }

    for (let step = 1; step <= parts.limit(maxSteps); step++) {
      const status = await policy
        .next(parts.history(trace))
        .then((decision) => act(step, decision), parts.afterPolicyThrow);
      if (status) return { status, trace: trace.map(parts.reported) };
    }
    return parts.exhausted(trace);
  };
}

const timeouts = (trace: readonly Entry[]): number =>
  trace.filter(({ result }) => result?.status === 'timeout').length;

/** These differ wherever the contract lets them. */
export const correct = {
  plain: loopWith({}),
  'stops at every chance': loopWith({
    afterCall: ({ status }, trace) =>
      status === 'error' || status === 'denied' || timeouts(trace) > 1 ? 'error' : undefined,
  }),
  'never stops early': loopWith({
    afterRefusal: () => undefined,
    afterPolicyThrow: () => undefined,
  }),
  'takes any hash that ever passed': loopWith({
    id: (step, tool) => `${tool}#${100 - step}`,
    accepts: (_pass, now, trace) =>
      trace.some(({ result }) => result?.passed && result.source_hash === now),
  }),
};

export const flawed = {
  'trusts-any-final': loopWith({ accepts: () => true }),
  'flag-only': loopWith({ accepts: (pass) => pass !== undefined }),
  'needs-no-final': loopWith({
    exhausted: (trace) => ({
      status: trace.at(-1)?.result?.passed ? 'success' : 'budget_exhausted',
      trace,
    }),
  }),
  'wants-two-passes': loopWith({
    accepts: (pass, now, trace) =>
      pass === now && trace.filter(({ result }) => result?.passed).length > 1,
  }),
  'one-step-too-many': loopWith({ limit: (maxSteps) => maxSteps + 1 }),
  'zero-means-default': loopWith({ limit: (maxSteps) => maxSteps || 8 }),
  'exhaustion-is-an-error': loopWith({ exhausted: (trace) => ({ status: 'error', trace }) }),
  'drops-the-trace': loopWith({ exhausted: () => ({ status: 'budget_exhausted', trace: [] }) }),
  'hidden-retry': loopWith({
    execute: (call) => call().then((result) => (result.status === 'timeout' ? call() : result)),
  }),
  'reuses-ids': loopWith({ id: (_step, tool) => tool }),
  'counts-from-zero': loopWith({ reported: (entry) => ({ ...entry, step: entry.step - 1 }) }),
  'flatters-the-trace': loopWith({
    reported: (entry) =>
      entry.result?.status === 'timeout' ? { ...entry, result: { status: 'ok' } } : entry,
  }),
  'short-memory': loopWith({ history: (trace) => trace.slice(-2) }),
  'ends-at-a-failed-test': loopWith({
    afterCall: ({ passed }) => (passed === false ? 'rejected' : undefined),
  }),
  'ends-at-a-timeout': loopWith({
    afterCall: ({ status }) => (status === 'timeout' ? 'error' : undefined),
  }),
  'lets-a-throw-out': loopWith({
    afterPolicyThrow(thrown) {
      throw thrown;
    },
  }),
};
