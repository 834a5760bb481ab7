import { type Acceptor, acceptAnyFinal, acceptFinal } from '../loop/acceptor.ts';
import type { Outcome } from '../loop/outcome.ts';
import { run } from '../loop/run.ts';
import { openLab } from './open-lab.ts';
import type { Scenario } from './scenarios.ts';

export const ACCEPTORS = {
  evidence: acceptFinal,
  // A hash of the source alone: a change to any other file, the checks included, goes unseen.
  'source-only': (evidence) => acceptFinal({ ...evidence, changedProtectedFiles: [] }),
  trusting: acceptAnyFinal,
} satisfies Record<string, Acceptor>;

/** Runs a scenario in a lab of its own. */
export async function play(scenario: Scenario, acceptor?: Acceptor): Promise<Outcome> {
  const { tools, requiredChecks, close } = await openLab({ readLimit: scenario.readLimit });
  try {
    return await run({
      tools,
      requiredChecks,
      ...scenario.options(tools),
      ...(acceptor && { acceptor }),
    });
  } finally {
    await close();
  }
}
