import type { Scenario } from '../../../../lab/scenarios.ts';
import { type Acceptor, acceptFinal } from '../../../../loop/acceptor.ts';
import { withDefaults } from '../../../../loop/options.ts';
import type { Policy } from '../../../../loop/policy.ts';
import { run } from '../../../../loop/run.ts';
import { openLab } from '../../edges/open-lab.ts';
import { changesBetween, type Film, type Look, lookAt } from './frames.ts';

/** Runs a scenario on the real loop, and looks at the workspace between its steps. */
export async function filmScenario(
  scenario: Scenario,
  chosen?: Acceptor,
): Promise<Film & { acceptor: Acceptor }> {
  const lab = await openLab({ readLimit: scenario.readLimit });
  const { tools, requiredChecks } = lab;
  const own = { tools, requiredChecks, ...scenario.options(tools) };
  const options = { ...own, ...(chosen && { acceptor: chosen }) };
  const { maxSteps: budget, acceptor } = withDefaults(options);
  let objection: string | undefined;
  const watched: Acceptor = (evidence) => {
    // A scenario with an acceptor of its own has no tests to pass.
    const { accepted, reason } = (own.acceptor ?? acceptFinal)(evidence);
    objection = accepted ? undefined : reason;
    return acceptor(evidence);
  };
  const looks: Look[] = [];
  const policy: Policy = {
    async next(history, asked) {
      looks.push(await lookAt(lab));
      return options.policy.next(history, asked);
    },
  };
  const { trace, status, reason } = await run({ ...options, policy, acceptor: watched });
  looks.push(await lookAt(lab));

  const frames = trace.map((entry) => {
    const [before, after] = [looks[entry.step - 1] as Look, looks[entry.step] as Look];
    return { entry, currentHash: after.hash, changes: changesBetween(before, after) };
  });
  return {
    about: scenario.summary,
    startHash: looks[0]?.hash,
    budget,
    frames,
    status,
    reason,
    objection: status === 'success' ? objection : undefined,
    acceptor,
  };
}
