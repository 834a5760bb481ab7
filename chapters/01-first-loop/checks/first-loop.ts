import fc from 'fast-check';
import { allOf, expectEqual, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';

export interface Case {
  /** The policy asks for these in turn, and then gives a final. */
  readonly calls: readonly { name: string; path: string; result: unknown }[];
  readonly accepts: boolean;
  readonly maxSteps: number;
}

const call = fc.record({
  name: fc.constantFrom('read_file', 'run_tests', 'search'),
  path: fc.constantFrom('a.ts', 'b.ts', 'c.ts'),
  result: fc.oneof(
    fc.record({ status: fc.constant('ok'), output: fc.nat(999) }),
    fc.constant({ status: 'error' }),
  ),
});

const read = { name: 'read_file', path: 'a.ts', result: { status: 'ok', output: 1 } };
const failed = { name: 'run_tests', path: 'b.ts', result: { status: 'error' } };

const finishes = ({ calls, maxSteps }: Case): boolean => calls.length < maxSteps;

function expectedTrace(given: Case): unknown[] {
  const entries = given.calls.map(({ name, path, result }, index) => ({
    step: index + 1,
    call_id: `call-${index + 1}`,
    decision: { kind: 'tool', name, arguments: { path } },
    result,
  }));
  const final = { step: entries.length + 1, decision: { kind: 'final', answer: 'Done.' } };
  return [...entries, final].slice(0, given.maxSteps);
}

export default propertyCheck({
  kind: 'build',
  title: 'Write the loop: ask, act, record',
  exports: ['runLoop'],
  hints: [
    'Start from the forgetful loop in the lesson. What does it throw away?',
    'Keep one array, `trace`. Pass it to policy.next, and push an entry onto it at every step. Both policy.next and tools.execute need `await`.',
    "Inside `for (let step = 1; step <= maxSteps; step++)`: await the decision. If decision.kind is 'final', push { step, decision } and return, with acceptFinal(trace) choosing the status. Otherwise await the tool, and push its entry.",
  ],
  cases: fc.record<Case>({
    calls: fc.array(call, { maxLength: 12, size: 'max' }),
    accepts: fc.boolean(),
    maxSteps: fc.nat(14),
  }),
  examples: [
    { calls: [read], accepts: true, maxSteps: 2 },
    { calls: [], accepts: false, maxSteps: 1 },
    { calls: [read], accepts: true, maxSteps: 1 },
    { calls: [], accepts: true, maxSteps: 0 },
    { calls: [failed, read], accepts: false, maxSteps: 4 },
    { calls: Array(10).fill(read), accepts: true, maxSteps: 11 },
    { calls: Array(30).fill(failed), accepts: true, maxSteps: 31 },
    { calls: Array(30).fill(read), accepts: true, maxSteps: 30 },
    {
      calls: [0, '', false, null].map((result) => ({ ...read, result })),
      accepts: true,
      maxSteps: 5,
    },
  ],
  seen: z.object({
    status: z.unknown(),
    trace: z.unknown(),
    histories: z.array(z.unknown()),
    executed: z.array(z.unknown()),
    shownToAcceptor: z.unknown(),
  }),
  describe: ({ calls, accepts, maxSteps }) =>
    [
      `maxSteps is ${maxSteps}, and acceptFinal says ${accepts}. Each time it is asked, the policy gives:`,
      ...calls.map(
        ({ name, path, result }) => `  ${name} ${show({ path })}, whose result is ${show(result)}`,
      ),
      '  a final',
    ].join('\n'),
  properties: [
    {
      id: 'runs-tools',
      says: 'Each tool that the policy asks for is run once, with its arguments.',
      points: 2,
      when: finishes,
      judge: ({ calls }, { executed }) =>
        expectEqual(
          executed,
          calls.map(({ name, path }) => [name, { path }]),
          'calls of tools.execute',
        ),
    },
    {
      id: 'acceptor-decides',
      says: "A final ends the run: as 'success' if acceptFinal(trace) says so, and otherwise as 'rejected'.",
      points: 2,
      when: finishes,
      judge: (given, { status, shownToAcceptor }) =>
        allOf(
          expectEqual(status, given.accepts ? 'success' : 'rejected', 'status'),
          expectEqual(
            shownToAcceptor,
            expectedTrace(given),
            'the trace that acceptFinal was given',
          ),
        ),
    },
    {
      id: 'returns-trace',
      says: 'The trace that you return has one entry for each step, the final included.',
      points: 2,
      when: finishes,
      judge: (given, { trace }) => expectEqual(trace, expectedTrace(given), 'trace'),
    },
    {
      id: 'feeds-back',
      says: 'Each time that the policy is asked, its history is the trace so far.',
      points: 2,
      when: finishes,
      judge: (given, { histories }) =>
        allOf(
          ...expectedTrace(given).map((_, index, trace) =>
            expectEqual(histories[index], trace.slice(0, index), `history at step ${index + 1}`),
          ),
        ),
    },
    {
      id: 'keeps-budget',
      says: "After maxSteps steps with no final, the run ends as 'budget_exhausted', with its trace.",
      points: 2,
      when: (given) => !finishes(given),
      judge: (given, { histories, status, trace }) =>
        allOf(
          expectEqual(histories.length, given.maxSteps, 'times the policy was asked'),
          expectEqual(status, 'budget_exhausted', 'status'),
          expectEqual(trace, expectedTrace(given), 'trace'),
        ),
    },
  ],
});
