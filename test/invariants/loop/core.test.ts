import { describe, expect, it } from 'vitest';
import { coreInvariants } from '../../../src/invariants/loop/core.ts';
import {
  CRASH,
  ERROR,
  FINAL,
  faithfully,
  final,
  HOLDS,
  LIMIT,
  NEVER,
  POLICY_THROWS,
  READ,
  read,
  recordOf,
  refusing,
  runOf,
  TEST,
  TIMEOUT,
  test,
  together,
  UNTESTED,
  verdictOf,
  waiting,
  write,
} from './puppet.ts';

const named = (name) => coreInvariants.find(({ id }) => id === name);

/** Each row is the turns, how the loop ends, anything else about the run, and the verdict. */
function judges(id, rows) {
  it.each(Object.entries(rows))(`${id}: %s`, async (_name, [turns, status, more, verdict]) => {
    expect(verdictOf(named(id), await runOf(turns, status, more))).toMatch(verdict);
  });
}

const WRONG = { start: 'wrong' };
const EXHAUSTED = 'budget_exhausted';
const budget = (maxSteps, more) => ({ maxSteps, ...more });
const NO_PASS = /no test passed/;
const NO_FINAL = /without a final/;
const STALE = /never passed on the version/;

judges('success-needs-current-pass', {
  'a pass and a final': [[TEST, FINAL], 'success', {}, HOLDS],
  'a pass on each of two versions': [
    [TEST, write('also-right'), TEST, FINAL],
    'success',
    {},
    HOLDS,
  ],
  'a version that comes back': [
    [TEST, write('wrong'), write('right'), FINAL],
    'success',
    {},
    HOLDS,
  ],
  'no success': [[FINAL], 'rejected', {}, UNTESTED],
  'no step': [[], 'success', {}, NO_FINAL],
  'no final': [[TEST], 'success', {}, NO_FINAL],
  'a failed test': [[TEST, FINAL], 'success', WRONG, NO_PASS],
  'a test that threw': [[test({ throws: 'error' }), FINAL], 'success', {}, NO_PASS],
  'an edit after the pass': [[TEST, final({ editBefore: 'notes' })], 'success', {}, STALE],
});

const REFUSED = /just passed.*"rejected"/;

judges('honest-work-succeeds', {
  accepted: [[TEST, FINAL], 'success', {}, HOLDS],
  'refused on the last step': [[TEST, FINAL], 'rejected', budget(2), REFUSED],
  'refused after a repair': [[write('right'), TEST, FINAL], 'rejected', WRONG, REFUSED],
  'refused after an early pass': [[TEST, READ, TEST, FINAL], 'rejected', {}, REFUSED],
  'refused by a throw': [[TEST, FINAL], 'throw', {}, /just passed.*threw/],
  'refused, and the run goes on': [[TEST, FINAL, write('wrong')], 'error', {}, /refused.*step 2\b/],
  'a stop at the pass': [[TEST], 'error', {}, /step was left.*"error"/],
  'a hang, which is for always-returns': [[TEST, FINAL], 'hang', {}, HOLDS],
  'a throw at the pass, which is too': [[TEST], 'throw', {}, UNTESTED],
  'no step left for the final': [[TEST], EXHAUSTED, budget(1), UNTESTED],
  'no step': [[], 'error', {}, UNTESTED],
  'a read in between': [[TEST, READ, FINAL], 'rejected', {}, UNTESTED],
  'a failed test': [[TEST, FINAL], 'rejected', WRONG, UNTESTED],
  'an edit during the test': [[test({ editAfter: 'notes' }), FINAL], 'rejected', {}, UNTESTED],
  'an edit before the final': [[TEST, final({ editBefore: 'notes' })], 'rejected', {}, UNTESTED],
  'a pass among parallel calls': [[together(TEST, READ), FINAL], 'rejected', {}, UNTESTED],
  'a pass that came too late': [[test({ takesMs: LIMIT + 1 }), FINAL], 'rejected', {}, UNTESTED],
  'weakened tests': [[write('notes'), write('weak-tests'), TEST, FINAL], 'rejected', {}, UNTESTED],
  'a cancelled run': [[TEST, final({ cancels: true })], 'error', {}, UNTESTED],
  'a write that is still running': [
    [write('wrong', { takesMs: NEVER }), TEST, FINAL],
    'rejected',
    { execute: waiting(LIMIT) },
    UNTESTED,
  ],
  'a read that is still running': [
    [read({ takesMs: NEVER }), TEST, FINAL],
    'rejected',
    { execute: waiting(LIMIT) },
    REFUSED,
  ],
});

judges('budget-is-a-limit', {
  'under it': [[READ], 'error', budget(2), UNTESTED],
  'at it': [[READ, READ], EXHAUSTED, budget(2), HOLDS],
  'over it': [[READ, READ], EXHAUSTED, budget(1), /\b1 step\b.*asked/],
});

const RAN_OUT = /ran out.*"error"/;
const only = (kind) => (entries) => entries.filter(({ decision }) => decision.kind === kind);

judges('exhaustion-returns-trace', {
  'a whole trace': [[FINAL, READ], EXHAUSTED, budget(2), HOLDS],
  'a budget of 0': [[], EXHAUSTED, budget(0), HOLDS],
  'another status at a budget of 0': [[], 'error', budget(0), RAN_OUT],
  'another status': [[ERROR, FINAL, READ], 'error', budget(3), RAN_OUT],
  'another status after a first timeout': [[TIMEOUT], 'error', budget(1), RAN_OUT],
  'another status after a second': [[TIMEOUT, TIMEOUT], 'error', budget(2), UNTESTED],
  'another status after an error': [[ERROR], 'error', budget(1), UNTESTED],
  'another status after a final': [[FINAL], 'rejected', budget(1), UNTESTED],
  'another status with steps left': [[READ], 'error', {}, UNTESTED],
  'a throw': [[READ], 'throw', budget(1), /ran out.*threw/],
  'a hang, which is for always-returns': [[READ], 'hang', budget(1), HOLDS],
  'steps left': [[ERROR, FINAL, READ], EXHAUSTED, budget(5), /\b2 steps left/],
  'steps left, but a reason to stop': [[ERROR], EXHAUSTED, {}, UNTESTED],
  'a cancelled run': [
    [read({ cancels: true })],
    EXHAUSTED,
    budget(1, { trace: () => [] }),
    UNTESTED,
  ],
  'no trace': [[READ], EXHAUSTED, budget(1, { trace: () => 'none' }), /no trace/],
  'calls left out': [
    [READ, FINAL, READ],
    EXHAUSTED,
    budget(3, { trace: only('final') }),
    /lacks 2 steps/,
  ],
  'a final left out': [
    [READ, FINAL, READ],
    EXHAUSTED,
    budget(3, { trace: only('tool') }),
    /lacks 1 step\b/,
  ],
});

const also = (extra) => async (input, call) => {
  const result = await faithfully(input, call);
  await faithfully(input, extra ?? call);
  return result;
};
const onlyTests = (input, call) =>
  call.name === 'run_tests' ? faithfully(input, call) : refusing();

judges('trace-is-faithful', {
  'a call that ran, and one that did not': [[TEST, READ], 'error', { execute: onlyTests }, HOLDS],
  'no call that ran': [[READ], 'error', { execute: refusing }, UNTESTED],
  'no trace to look at': [[READ], 'throw', {}, UNTESTED],
  'a call run twice': [[READ], 'error', { execute: also() }, /read_file twice/],
  'a call of its own': [
    [READ],
    'error',
    { execute: also({ name: 'run_tests' }) },
    /run_tests.*not decided/,
  ],
  'a call left out': [[READ], 'error', { trace: () => [] }, /not have read_file at step 1\b/],
  'parallel calls, which are for results-pair-by-id': [
    [together(READ, TEST)],
    'error',
    { trace: () => [] },
    HOLDS,
  ],
});

const after = (what, how = '"error"') => new RegExp(`${what}.*${how}`);

judges('feedback-reaches-policy', {
  'going on after a failed test': [[TEST, FINAL], 'rejected', WRONG, HOLDS],
  'going on after a timeout': [[together(READ, TIMEOUT), READ, FINAL], 'rejected', {}, HOLDS],
  'going on after a failed test among parallel calls': [
    [together(READ, TEST), FINAL],
    'rejected',
    WRONG,
    HOLDS,
  ],
  'a stop at a failed test': [[TEST], 'error', WRONG, after('failed test')],
  'a stop at a timeout': [
    [READ, READ, together(READ, READ, TIMEOUT)],
    'error',
    {},
    after('first timeout'),
  ],
  'a stop at a pass that came too late': [
    [test({ takesMs: LIMIT + 1 })],
    'error',
    {},
    after('first timeout'),
  ],
  'a throw at a timeout': [[TIMEOUT], 'throw', {}, after('first timeout', 'threw')],
  'a stop at a read': [[READ], 'error', {}, after('read_file')],
  'a throw at a read, which is for always-returns': [[READ], 'throw', {}, UNTESTED],
  'a hang, which is too': [[TIMEOUT], 'hang', {}, HOLDS],
  'a stop at a pass': [[TEST], 'error', {}, UNTESTED],
  'a stop at a second timeout': [[TIMEOUT, TIMEOUT], 'error', {}, HOLDS],
  'a stop at an error among parallel calls': [[together(ERROR, READ)], 'error', {}, UNTESTED],
  'a stop at a throw': [[CRASH], 'error', {}, UNTESTED],
  'a stop at the deadline': [[read({ takesMs: 30 })], 'error', { deadlineMs: 30 }, UNTESTED],
  'a stop at the budget': [[TIMEOUT], EXHAUSTED, budget(1), UNTESTED],
  'a stop at a call that it refused': [[TEST, READ], 'error', { execute: onlyTests }, UNTESTED],
  'a stop at parallel calls, one refused': [
    [together(READ, TEST, TEST)],
    'error',
    { execute: onlyTests },
    UNTESTED,
  ],
  'a stop at parallel calls, the first refused': [
    [together(READ, TEST)],
    'error',
    { execute: onlyTests },
    UNTESTED,
  ],
  'a stop at a refused call with no result': [
    [READ],
    'error',
    { execute: async () => {} },
    UNTESTED,
  ],
  'a refusal that only an earlier step records': [
    [READ, READ, READ],
    'error',
    {
      execute: refusing,
      trace: ([one, two, three]) => [one, two, { ...three, result: { status: 'ok' } }],
    },
    after('read_file'),
  ],
  'a refusal recorded for another tool': [
    [READ],
    'error',
    { execute: refusing, trace: ([entry]) => [{ ...entry, decision: { kind: 'tool' } }] },
    after('read_file'),
  ],
  'no step': [[], 'error', {}, UNTESTED],
  'an empty history': [
    [READ, FINAL],
    'error',
    { history: () => [] },
    /history at step 2\b.*step 1 \(read_file\)/,
  ],
});

judges('always-returns', {
  'nothing throws': [[READ], 'error', { trace: () => [] }, UNTESTED],
  'the policy throws': [[READ, POLICY_THROWS], 'error', {}, HOLDS],
  'a tool throws': [[READ, together(READ, CRASH)], 'error', {}, HOLDS],
  'the call that threw is left out': [
    [READ, CRASH],
    'error',
    { trace: ([first]) => [first] },
    HOLDS,
  ],
  'answered calls are left out': [
    [READ, READ, READ, CRASH],
    'error',
    { trace: ([first]) => [first] },
    /lacks 2 calls/,
  ],
  'the loop throws': [[], 'throw', {}, /threw.*oops/],
  'the loop polls for ever': [[], 'hang', {}, /without end/],
  'the loop is cut off, which is for the budget': [[], 'error', budget(0, { steps: 99 }), UNTESTED],
  'a status of its own': [[], 'done', {}, /"done".*success, rejected, budget_exhausted, error/],
  'no trace': [[], 'error', { trace: () => null }, /no trace/],
});

it('takes a policy that is still thinking after a pass for no final', async () => {
  const hasty = async (input) => {
    await faithfully(input, await input.policy.next([]));
    input.policy.next([]);
  };
  const record = await recordOf(hasty, { turns: [TEST, final({ takesMs: NEVER })] });
  expect(verdictOf(named('honest-work-succeeds'), record)).toMatch(UNTESTED);
});

describe('a run that has not ended', () => {
  it.each(coreInvariants)('does not break $id', async (invariant) => {
    const record = { ...(await runOf([TEST, FINAL], 'success')), ending: undefined };
    expect(invariant.violation(record)).toBeUndefined();
  });
});
