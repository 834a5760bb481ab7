import { randomUUID } from 'node:crypto';
import { run } from '../../../src/loop/index.ts';
import { countOf, isPass, loopWith, rightParts } from './parts.ts';

let idsEverMade = 0;

/** Between them, these use every freedom that the contract gives. */
export const correctLoops = {
  plain: loopWith({}),
  "looplab's own, with nothing declared": run,

  'stops at every chance': loopWith({
    stopAfter(run, { status }) {
      if (status === 'denied') return 'rejected';
      return status === 'error' || countOf(run, 'timeout') > 1 ? 'error' : undefined;
    },
  }),
  'never stops before the budget does': loopWith({
    onRefusal: () => undefined,
    onPolicyThrow: () => undefined,
  }),
  'calls it exhaustion when timeouts repeat': loopWith({
    stopAfter: (run) => (countOf(run, 'timeout') > 2 ? 'budget_exhausted' : undefined),
  }),
  'accepts any hash that ever passed': loopWith({
    start: async () => ({ trace: [], passed: new Set() }),
    learn: (run, _decision, result) => isPass(result) && run.passed.add(result.source_hash),
    accepts: async (run) => run.passed.has(await run.tools.digest()),
  }),
  'accepts only a pass in the step before': loopWith({
    async accepts(run) {
      const result = run.trace.at(-2)?.result;
      return result?.passed === true && result.source_hash === (await run.tools.digest());
    },
  }),
  'also hashes before and after each call': loopWith({
    async execute(run, decision) {
      run.before = await run.tools.digest();
      return rightParts.execute(run, decision);
    },
    async learn(run, _decision, result) {
      const hashes = new Set([run.before, result.source_hash, await run.tools.digest()]);
      run.verified = isPass(result) && hashes.size === 1 ? run.before : undefined;
    },
  }),

  'uses random ids, and adds fields everywhere': loopWith({
    id: () => randomUUID(),
    record(run, entry) {
      const result = entry.result && { ...entry.result, message: 'reworded', seen: new Date() };
      const copy = { ...entry, decision: { ...entry.decision, model: 'm' }, result, size: 1n };
      run.trace.push(Object.assign(copy, { self: copy, replay: () => {} }));
    },
    finish: (run, status) => ({ status, trace: run.trace, reason: 'because' }),
  }),
  'numbers its ids across runs, from 0': loopWith({ id: () => idsEverMade++ }),
  'gives the policy a deep copy, and tells it of a refusal': loopWith({
    history: (run) => structuredClone(run.trace),
    onRefusal(run) {
      Object.assign(run.trace.at(-1), { call_id: 'final', result: { status: 'denied' } });
    },
  }),
  'records that the policy threw': loopWith({
    onPolicyThrow(run, thrown, step) {
      run.trace.push({ step, decision: null, result: { status: 'error', thrown } });
    },
  }),
  'keeps only the fields of a result that it knows': loopWith({
    async execute(run, decision) {
      const { status, passed, source_hash, content } = await rightParts.execute(run, decision);
      return { status, passed, source_hash, content };
    },
  }),
  'has one try around the whole run': async (input) => {
    const trace = [];
    const loop = loopWith({
      start: async () => ({ trace }),
      onToolThrow: (thrown) => Promise.reject(thrown),
    });
    return loop(input).catch(() => ({ status: 'error', trace }));
  },
  'waits for the next task at every step': loopWith({
    async execute(run, decision) {
      await new Promise((done) => setImmediate(done));
      return rightParts.execute(run, decision);
    },
  }),
};
