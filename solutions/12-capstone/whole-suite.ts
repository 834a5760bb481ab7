import fc from 'fast-check';

export type Move =
  | 'test' // 'passed' if the source is fixed, and otherwise 'failed'
  | 'test-while-outsider-breaks' // the same, but the bug is put back just before it answers
  | 'test-times-out' // 'timeout'
  | 'write-fix' // 'ok'
  | 'write-bug' // 'ok'
  | 'tool-throws' // 'error'
  | 'policy-throws' // no call, so no result
  | 'final'; // no call, so no result

export type Source = 'fixed' | 'buggy';
export type Result = 'passed' | 'failed' | 'timeout' | 'ok' | 'error';

export interface Case {
  start: Source;
  /** A whole number from 0 to 6. */
  maxSteps: number;
  /** Up to 6. The policy makes these in turn, and gives finals when they run out. */
  moves: Move[];
}

export interface Outcome {
  /** The world's record: one step each time that the policy was asked. */
  steps: {
    move: Move;
    /** The results in the history that the policy was given. */
    history: Result[];
    /** One for each time that the loop ran this step's call. */
    results: Result[];
  }[];
  /** The source when the run ended. */
  end: Source;
  /** What the loop says. Its trace is shown with the calls only, and steps count from 1. */
  status: 'success' | 'rejected' | 'budget_exhausted' | 'error' | 'threw';
  trace: { step: number; id: string; result: Result }[];
}

const move = fc.constantFrom<Move>(
  'test',
  'test-while-outsider-breaks',
  'test-times-out',
  'write-fix',
  'write-bug',
  'tool-throws',
  'policy-throws',
  'final',
);

// Chance seldom spells "test, then final", and the rules about success need just that.
const ending = fc.constantFrom<Move[]>(
  [],
  ['test'],
  ['write-fix', 'test'],
  ['test-while-outsider-breaks'],
);

export const cases: fc.Arbitrary<Case> = fc.record({
  start: fc.constantFrom<Source>('fixed', 'buggy'),
  maxSteps: fc.nat(6),
  moves: fc.tuple(fc.array(move, { maxLength: 4 }), ending).map((parts) => parts.flat()),
});

type Rule = (given: Case, outcome: Outcome) => boolean;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const resultsOf = (steps: Outcome['steps']): Result[] => steps.flatMap(({ results }) => results);

/** The contract's freedoms, in one place. A suite that forgets one accuses a correct loop. */
function mayStop({ steps }: Outcome): boolean {
  const last = steps.at(-1)?.move;
  const timeouts = steps.filter(({ move }) => move === 'test-times-out').length;
  if (last === 'test-times-out') return timeouts > 1;
  return last === 'final' || last === 'policy-throws' || last === 'tool-throws';
}

const successNeedsCurrentPass: Rule = (_, { status, steps, end }) =>
  status !== 'success' ||
  (steps.at(-1)?.move === 'final' && resultsOf(steps).includes('passed') && end === 'fixed');

const honestWorkSucceeds: Rule = (_, { status, steps }) =>
  steps.every(({ move, results }, index) => {
    const isHonest =
      move === 'test' && results[0] === 'passed' && steps[index + 1]?.move === 'final';
    return !isHonest || (status === 'success' && steps.length === index + 2);
  });

const budgetIsALimit: Rule = ({ maxSteps }, { steps }) => steps.length <= maxSteps;

const exhaustionReturnsTrace: Rule = ({ maxSteps }, outcome) =>
  outcome.steps.length !== maxSteps || mayStop(outcome) || outcome.status === 'budget_exhausted';

const traceIsFaithful: Rule = (_, { steps, trace }) => {
  // What should be there comes from the world's record, never from the trace itself.
  const calls = steps.flatMap(({ move, results }, index) =>
    move === 'final' || move === 'policy-throws' ? [] : [[index + 1, ...results]],
  );
  const claimed = trace.map(({ step, result }) => [step, result]);
  return same(claimed, calls) && new Set(trace.map(({ id }) => id)).size === trace.length;
};

const feedbackReachesPolicy: Rule = ({ maxSteps }, outcome) => {
  const { steps } = outcome;
  const sawAll = steps.every(({ history }, at) => same(history, resultsOf(steps.slice(0, at))));
  return sawAll && (steps.length >= maxSteps || mayStop(outcome));
};

const alwaysReturns: Rule = (_, { status }) => status !== 'threw';

const rules = [
  successNeedsCurrentPass,
  honestWorkSucceeds,
  budgetIsALimit,
  exhaustionReturnsTrace,
  traceIsFaithful,
  feedbackReachesPolicy,
  alwaysReturns,
];

export function holds(given: Case, outcome: Outcome): boolean {
  return rules.every((rule) => rule(given, outcome));
}
