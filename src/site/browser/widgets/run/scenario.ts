import type { Scenario } from '../../../../lab/scenarios.ts';
import { type Acceptor, acceptFinal } from '../../../../loop/acceptor.ts';
import { withDefaults } from '../../../../loop/options.ts';
import type { Policy } from '../../../../loop/policy.ts';
import { run } from '../../../../loop/run.ts';
import { openLab } from '../../edges/open-lab.ts';
import { changesBetween, type RecordedRun, readWorkspace, type WorkspaceState } from './frames.ts';

/** Runs a scenario on the real loop, and looks at the workspace between its steps. */
export async function recordScenario(
  scenario: Scenario,
  chosen?: Acceptor,
): Promise<RecordedRun & { acceptor: Acceptor }> {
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
  const states: WorkspaceState[] = [];
  const policy: Policy = {
    async next(history, asked) {
      states.push(await readWorkspace(lab));
      return options.policy.next(history, asked);
    },
  };
  const { trace, status, reason } = await run({ ...options, policy, acceptor: watched });
  states.push(await readWorkspace(lab));

  const frames = trace.map((entry) => {
    const [before, after] = [
      states[entry.step - 1] as WorkspaceState,
      states[entry.step] as WorkspaceState,
    ];
    return { entry, currentHash: after.hash, changes: changesBetween(before, after) };
  });
  return {
    about: scenario.summary,
    startHash: states[0]?.hash,
    budget,
    frames,
    status,
    reason,
    objection: status === 'success' ? objection : undefined,
    acceptor,
  };
}
