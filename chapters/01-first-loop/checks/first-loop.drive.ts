import type { Decision, runLoop } from '../../../solutions/01-first-loop/first-loop.ts';
import type { Case } from './first-loop.ts';

export async function drive(learner: { runLoop: typeof runLoop }, given: Case): Promise<unknown> {
  const { calls, accepts, maxSteps } = given;
  const script: Decision[] = [
    ...calls.map(({ name, path }) => ({ kind: 'tool' as const, name, arguments: { path } })),
    { kind: 'final', answer: 'Done.' },
  ];
  const histories: unknown[] = [];
  const executed: unknown[] = [];
  let shownToAcceptor: unknown;

  const outcome = await learner.runLoop({
    policy: {
      async next(history) {
        // A copy, because the loop will go on adding to its array.
        histories.push(Array.isArray(history) ? history.map((entry) => ({ ...entry })) : history);
        const decision = script[histories.length - 1];
        if (decision === undefined) throw new Error('the policy was asked again after its final');
        return decision;
      },
    },
    tools: {
      execute: async (name, args) => calls[executed.push([name, args]) - 1]?.result,
    },
    acceptFinal(trace) {
      shownToAcceptor = Array.isArray(trace) ? [...trace] : trace;
      return accepts;
    },
    maxSteps,
  });
  return { status: outcome?.status, trace: outcome?.trace, histories, executed, shownToAcceptor };
}
