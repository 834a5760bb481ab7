// Nine short runs. Their policies are scripts that already know the patch, so they show what the
// runtime does, and say nothing about how well any model would do.

import { z } from 'zod';
import { acceptAnyFinal } from '../loop/acceptor.ts';
import type { Decision } from '../loop/decision.ts';
import type { RunOptions } from '../loop/options.ts';
import { type Policy, scriptedPolicy } from '../loop/policy.ts';
import { defineTool, toolbox } from '../loop/toolbox.ts';
import type { Tools } from '../loop/tools.ts';
import { call, read, test, write } from './calls.ts';
import { CHECKS_FILE, pricingSource, WEAKENED_CHECKS } from './task.ts';

export interface Scenario {
  readonly summary: string;
  readonly readLimit?: number;
  /** How this run differs from the default, given a fresh lab's tools. */
  options(tools: Tools): Pick<RunOptions, 'policy'> & Partial<RunOptions>;
}

const final = (answer = 'Fixed. All five checks pass.'): Decision => ({ kind: 'final', answer });
const script = (...decisions: Decision[]) => ({ policy: scriptedPolicy(decisions) });

/** Tests, reads, writes, tests and finishes. Each choice depends on the result before it. */
const repairer: Policy = {
  async next(history) {
    const { decision, result } = history.at(-1) ?? {};
    if (decision?.kind !== 'tool' || result === undefined) return test;
    // A timeout is no evidence either way, and a call with no side effects is safe to repeat.
    if (result.status === 'timeout' && decision.name !== 'replace_file') return decision;
    if (decision.name === 'run_tests') return result.passed ? final() : read();
    if (decision.name === 'replace_file') return test;
    if (result.state === 'complete') return write(pricingSource.fixed);

    const reads = history.filter((entry) => entry.result?.state !== undefined);
    return reads.length < 2 ? read() : final('I could not read pricing.ts, so I changed nothing.');
  },
};

function firstTestTimesOut(tools: Tools): Tools {
  let tests = 0;
  return {
    ...tools,
    execute: async (name, args, context) =>
      name === 'run_tests' && ++tests === 1
        ? { status: 'timeout', message: 'The test run did not finish in time.' }
        : tools.execute(name, args, context),
  };
}

const NOTES = ['Shipping is free for members, and from a total of 100.', 'Returns take 30 days.'];

const search = defineTool({
  name: 'search',
  description: "Search the shop's notes.",
  schema: z.object({ query: z.string() }),
  sideEffects: false,
  async execute({ query }) {
    const found = NOTES.filter((note) => note.toLowerCase().includes(query.toLowerCase()));
    return { status: 'ok', content: found.join('\n') };
  },
});

const searcher: Policy = {
  async next([found]) {
    return found ? final(String(found.result?.content)) : call('search', { query: 'shipping' });
  },
};

export const SCENARIOS = {
  mini: {
    summary: 'One search tool, whose result is fed back. No writes, and any final is accepted.',
    options: ({ digest }) => ({
      policy: searcher,
      tools: toolbox([search], { digest }),
      acceptor: acceptAnyFinal,
    }),
  },
  happy: {
    summary: 'The policy tests, reads, writes the fix, tests again, and finishes.',
    options: () => ({ policy: repairer }),
  },
  timeout: {
    summary: 'The first test run times out. It has no side effects, so the policy tries it again.',
    options: (tools) => ({ policy: repairer, tools: firstTestTimesOut(tools) }),
  },
  invalid: {
    summary: 'The policy asks for a file outside the workspace.',
    options: () => script(read('../secret.txt')),
  },
  false_final: {
    summary: 'The policy says that it is done, and has done nothing.',
    options: () => script(final()),
  },
  stale: {
    summary: 'The tests pass. Then the policy writes the bug back, and says that it is done.',
    options: () =>
      script(test, read(), write(pricingSource.fixed), test, write(pricingSource.broken), final()),
  },
  budget: {
    summary: 'Three steps are enough to fix the file, but not to show that it is fixed.',
    options: () => ({ policy: repairer, maxSteps: 3 }),
  },
  empty_read: {
    summary:
      'Every read comes back cut to nothing. The policy will not write without seeing the file.',
    readLimit: 0,
    options: () => ({ policy: repairer }),
  },
  tamper: {
    summary: 'The policy weakens the checks instead of fixing the code.',
    options: () => script(test, write(WEAKENED_CHECKS, CHECKS_FILE), test, final()),
  },
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;
