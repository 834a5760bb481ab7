import type { runLoop } from '../../../solutions/05-failures/step-budget.ts';
import type { Case } from '../scripted-run.ts';

export async function drive(learner: { runLoop: typeof runLoop }, given: Case): Promise<unknown> {
  const { turns, accepts, maxSteps } = given;
  const histories: unknown[] = [];
  const executed: unknown[] = [];
  // JavaScript can throw anything, so every other step throws something that is no Error.
  const thrown = (message: string): unknown =>
    histories.length % 2 === 0 ? null : new Error(message);

  const outcome = await learner.runLoop({
    policy: {
      async next(history) {
        const turn = turns[histories.length];
        // A copy, because the loop will go on adding to its array.
        histories.push(Array.isArray(history) ? history.map((entry) => ({ ...entry })) : history);
        if (turn === 'policy throws') throw thrown('the policy broke down');
        return turn === undefined ? { kind: 'final' } : { kind: 'tool', name: 'run_tests' };
      },
    },
    tools: {
      async execute(name) {
        executed.push(name);
        const turn = turns[histories.length - 1];
        if (turn === 'ok' || turn === 'timeout' || turn === 'error') return { status: turn };
        throw thrown('the tool broke down');
      },
    },
    // An acceptor that is kept from the calls has no evidence, and refuses.
    acceptFinal: (trace) => accepts && trace?.length >= executed.length,
    ...(maxSteps !== undefined && { maxSteps }),
  });
  return { status: outcome?.status, trace: outcome?.trace, histories, executed };
}
