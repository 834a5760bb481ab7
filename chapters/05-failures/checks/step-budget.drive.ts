import type { runLoop } from '../../../solutions/05-failures/step-budget.ts';
import type { Case } from '../scripted-run.ts';

export async function drive(learner: { runLoop: typeof runLoop }, given: Case): Promise<unknown> {
  const { turns, accepts, maxSteps } = given;
  let asked = 0;
  let executed = 0;

  const outcome = await learner.runLoop({
    policy: {
      async next() {
        const turn = turns[asked++];
        if (turn === 'policy throws') throw new Error('the policy broke down');
        return turn === undefined ? { kind: 'final' } : { kind: 'tool', name: 'run_tests' };
      },
    },
    tools: {
      async execute() {
        executed++;
        const turn = turns[asked - 1];
        if (turn === 'ok' || turn === 'timeout' || turn === 'error') return { status: turn };
        throw new Error('the tool broke down');
      },
    },
    // An acceptor that is kept from the calls has no evidence, and refuses.
    acceptFinal: (trace) => accepts && trace?.length >= executed,
    ...(maxSteps !== undefined && { maxSteps }),
  });
  return { status: outcome?.status, trace: outcome?.trace, asked, executed };
}
