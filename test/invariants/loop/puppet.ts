// A loop that does just what a test tells it to, so that a run can be made to order.
import { CALL_TIMEOUT_MS } from '../../../src/invariants/loop/plan.ts';
import { simulate } from '../../../src/invariants/loop/simulate.ts';

export { FINAL, NEVER, READ, SECRET, TEST } from '../../../src/invariants/loop/plan.ts';

export const LIMIT = CALL_TIMEOUT_MS;
export const read = (twists) => ({ calls: [{ tool: 'read', ...twists }] });
export const test = (twists) => ({ calls: [{ tool: 'test', ...twists }] });
export const write = (version, twists) => ({
  calls: [{ tool: 'write', write: version, ...twists }],
});
export const stray = (index) => ({ calls: [{ tool: 'stray', stray: index }] });
export const final = (twists) => ({ calls: [], ...twists });
export const together = (...turns) => ({ calls: turns.flatMap(({ calls }) => calls) });

export const TIMEOUT = test({ fails: 'timeout' });
export const ERROR = read({ fails: 'error' });
export const CRASH = read({ throws: 'error' });
export const POLICY_THROWS = final({ throws: 'error' });

/** Ways for the puppet to carry out a call. */
export const faithfully = ({ tools }, { name, arguments: args }) =>
  tools.execute(name, args).catch(() => ({ status: 'error' }));
export const refusing = async () => ({ status: 'denied' });
export const waiting = (ms) => (input, call) =>
  Promise.race([
    faithfully(input, call),
    new Promise((ring) => input.clock.after(ms, () => ring({ status: 'timeout' }))),
  ]);

const same = (entries) => entries;

/** Takes `steps` steps, whatever happens in them, and ends with `status`, or throws or hangs. */
function puppet(status, { steps, execute = faithfully, history = same, trace = same }) {
  return async (input) => {
    const entries = [];
    for (let step = 1; step <= steps; step++) {
      const decision = await input.policy.next(history(entries)).catch(() => ({}));
      if (decision.kind === 'final') entries.push({ step, decision });
      const calls = decision.kind === 'tool' ? [decision] : (decision.calls ?? []);
      const answered = calls.map(async (call, index) => ({
        step,
        call_id: `${step}.${index}`,
        decision: { ...call, kind: 'tool' },
        result: await execute(input, call),
      }));
      entries.push(...(await Promise.all(answered)));
    }
    if (status === 'throw') throw new Error('oops');
    while (status === 'hang') await input.tools.digest();
    return { status, trace: trace(entries) };
  };
}

/** The record of any loop's run. The workspace starts right, and the budget is 9. */
export async function recordOf(loop, plan, options) {
  const trial = [{ start: 'right', maxSteps: 9, turns: [], ...plan }];
  const features = ['deadlines', 'cancellation'];
  return (await simulate(loop, trial, { features, hangMs: 60_000, ...options }))[0];
}

/** The record of the puppet's run through these turns. `more` is for the puppet and the plan. */
export const runOf = (turns, status = 'error', more = {}) =>
  recordOf(puppet(status, { steps: turns.length, ...more }), { turns, ...more });

export const HOLDS = /^holds$/;
export const UNTESTED = /^untested$/;

export function verdictOf(invariant, record) {
  return invariant.violation(record) ?? (invariant.exercised(record) ? 'holds' : 'untested');
}
