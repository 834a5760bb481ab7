// One correct loop, made of small parts. Every loop in the catalogue is this one with some swapped.

export const isPass = (result) => result.status === 'ok' && result.passed === true;

export const rightParts = {
  /** The state of one run. */
  start: async () => ({ trace: [], verified: undefined }),
  limit: (maxSteps) => maxSteps,
  /** What the step counter becomes after this entry. */
  after: (step, _entry) => step + 1,
  history: (run) => run.trace,
  ask: (run, history) => run.policy.next(history),
  /** A status ends the run, and nothing goes on with it. */
  onPolicyThrow: () => 'error',
  execute: (run, { name, arguments: args }) => run.tools.execute(name, args),
  onToolThrow: (thrown) => ({ status: 'error', message: String(thrown) }),
  id: (_run, step) => `call-${step}`,
  record: (run, entry) => void run.trace.push(entry),
  learn(run, { name }, result) {
    if (name === 'replace_file') run.verified = undefined;
    if (name === 'run_tests' && isPass(result)) run.verified = result.source_hash;
  },
  stopAfter: () => undefined,
  accepts: async (run) => run.verified === (await run.tools.digest()),
  onRefusal: () => 'rejected',
  onExhaustion: () => 'budget_exhausted',
  finish: (run, status) => ({ status, trace: run.trace }),
};

export function loopWith(swapped) {
  const parts = { ...rightParts, ...swapped };

  async function takeStep(run, step) {
    let decision: unknown;
    try {
      decision = await parts.ask(run, parts.history(run));
    } catch (thrown) {
      return { status: parts.onPolicyThrow(run, thrown, step) };
    }
    if (decision.kind === 'final') {
      const entry = { step, decision };
      parts.record(run, entry);
      return {
        entry,
        status: (await parts.accepts(run, decision)) ? 'success' : parts.onRefusal(run),
      };
    }
    const result = await parts
      .execute(run, decision)
      .catch((thrown) => parts.onToolThrow(thrown, run));
    const entry = { step, call_id: parts.id(run, step, decision), decision, result };
    parts.record(run, entry);
    await parts.learn(run, decision, result);
    return { entry, status: await parts.stopAfter(run, result, decision) };
  }

  return async (input) => {
    const run = { ...input, ...(await parts.start(input)) };
    for (let step = 1; step <= parts.limit(input.maxSteps); ) {
      const { entry, status } = await takeStep(run, step);
      if (status) return parts.finish(run, status);
      step = parts.after(step, entry);
    }
    return parts.finish(run, await parts.onExhaustion(run));
  };
}

export const countOf = (run, status) => run.trace.filter((e) => e.result?.status === status).length;
