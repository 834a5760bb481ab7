import fc from 'fast-check';
import { allOf, expectEqual, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import {
  type Case,
  expectedStatus,
  expectedTrace,
  kindOf,
  reached,
  TURNS,
  type Turn,
} from '../scripted-run.ts';

const example = (maxSteps: number | undefined, ...turns: Turn[]): Case => ({
  turns,
  accepts: turns.length % 2 === 0,
  maxSteps,
});
const times = (count: number, turn: Turn): Turn[] => Array(count).fill(turn);

const seen = z.object({
  status: z.unknown(),
  trace: z.unknown(),
  histories: z.array(z.unknown()),
  executed: z.array(z.unknown()),
});

const entries = z.array(
  z.object({
    step: z.unknown(),
    result: z.unknown().optional(),
    decision: z.object({ kind: z.string() }),
  }),
);

const about = (kind: string) => ({
  when: (given: Case) => kindOf(given) === kind,
  judge(given: Case, { status, trace, histories, executed }: z.infer<typeof seen>) {
    const expected = expectedTrace(given);
    return allOf(
      expectEqual(histories.length, reached(given).length, 'times the policy was asked'),
      expectEqual(
        executed,
        expected.flatMap(({ result }) => (result ? 'run_tests' : [])),
        'tools that ran',
      ),
      expectEqual(status, expectedStatus(given), 'status'),
      expectEqual(trace, expected, 'trace'),
      ...histories.map((history, index) =>
        expectEqual(history, expected.slice(0, index), `history at step ${index + 1}`),
      ),
    );
  },
});

const TOLD: Record<Turn, string> = {
  ok: "asks for a tool, which answers 'ok'",
  timeout: "asks for a tool, which answers 'timeout'",
  error: "asks for a tool, which answers 'error'",
  'tool throws': 'asks for a tool, which throws',
  'policy throws': 'throws',
};

export default propertyCheck({
  kind: 'fix',
  title: 'End every run, and return its trace',
  exports: ['runLoop'],
  hints: [
    'Find every way out of runLoop, including the two `await`s that can throw. Which of them return the trace?',
    'What is `0 || 8`? And if every call timed out, when would the loop end? The two throws need different treatment: one ends the run, and one is only a result.',
    "Use `maxSteps ?? 8`, count every step, and return 'budget_exhausted' after the loop. Catch around policy.next and return 'error'. Catch around tools.execute separately, and carry on with { status: 'error' }.",
  ],
  cases: fc.record<Case>({
    turns: fc.array(fc.oneof(fc.constant<Turn>('ok'), fc.constantFrom(...TURNS)), {
      maxLength: 12,
      size: 'max',
    }),
    accepts: fc.boolean(),
    maxSteps: fc.option(fc.nat(12), { nil: undefined }),
  }),
  examples: [
    example(1),
    example(2, 'ok'),
    example(3, 'ok', 'ok'),
    example(3, 'error', 'ok'),
    example(1, 'ok'),
    example(0),
    example(1, 'timeout'),
    example(3, 'timeout', 'timeout'),
    example(1, 'tool throws'),
    example(3, 'tool throws', 'ok'),
    example(1, 'policy throws'),
    example(3, 'ok', 'policy throws'),
    example(4, 'timeout', 'error', 'tool throws'),
    example(4, 'timeout', 'error', 'tool throws', 'policy throws'),
    example(undefined, ...times(7, 'ok')),
    example(undefined, ...times(8, 'ok')),
    example(12, ...times(11, 'ok')),
    example(12, ...times(10, 'ok'), 'policy throws'),
    example(11, ...times(12, 'ok')),
    ...[undefined, 9].flatMap((maxSteps) => [
      example(maxSteps, ...times(9, 'timeout')),
      example(maxSteps, ...times(9, 'tool throws')),
      example(maxSteps, ...times(8, 'ok'), 'policy throws'),
    ]),
    example(25, ...times(25, 'ok')),
    example(2, 'ok', 'tool throws'),
  ],
  seen,
  describe: ({ turns, accepts, maxSteps }) =>
    [
      `maxSteps is ${maxSteps ?? 'left out'}. Each time it is asked, the policy:`,
      ...turns.map((turn) => `  ${TOLD[turn]}`),
      `  gives a final, of which acceptFinal says ${accepts}`,
    ].join('\n'),
  draw: (_given, { status, trace }) => [
    ...(entries.safeParse(trace).data ?? []).map(({ step, decision, result }) =>
      `step ${show(step)}  ${decision.kind}  ${result ? show(result) : ''}`.trimEnd(),
    ),
    `returned ${show(status)}`,
  ],
  properties: [
    {
      id: 'finals-end-the-run',
      says: 'A final within the budget still ends the run, also on the very last step.',
      points: 'gate',
      ...about('final'),
    },
    {
      id: 'exhaustion-returns-trace',
      says: "A run that uses up its budget resolves as 'budget_exhausted', with its whole trace.",
      points: 3,
      ...about('runs out'),
    },
    {
      id: 'zero-is-a-budget',
      says: 'With a budget of 0, the policy is never asked.',
      points: 1,
      ...about('zero'),
    },
    {
      id: 'every-decision-costs',
      says: 'A call that times out costs a step, like any other.',
      points: 2,
      ...about('timeout'),
    },
    {
      id: 'tool-throws',
      says: "A tool that throws gives the result { status: 'error' }, and the run goes on.",
      points: 2,
      ...about('tool throws'),
    },
    {
      id: 'policy-throws',
      says: "A policy that throws ends the run as 'error', with the trace so far.",
      points: 2,
      ...about('policy throws'),
    },
  ],
});
