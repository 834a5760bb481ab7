// The same loop as plain.ts, with the gate around two of its tools.
import { tool } from 'ai';
import type { LoopInput, LoopOutput } from 'looplab/invariants';
import { evidenceGate, standardTools } from 'looplab/loop';
import { runAgent, toolsFor } from './plain.ts';

export default function gated(input: LoopInput): Promise<LoopOutput> {
  const { execute, digest } = input.tools;
  const { replace_file, run_tests } = standardTools;
  const gate = evidenceGate({ digest });

  const tools = {
    ...toolsFor(input),
    replace_file: tool({
      description: replace_file.description,
      inputSchema: replace_file.schema,
      execute: gate.write(({ path, content }) => execute('replace_file', { path, content })),
    }),
    run_tests: tool({
      description: run_tests.description,
      inputSchema: run_tests.schema,
      execute: gate.test(
        () => execute('run_tests', {}),
        (result) => result,
      ),
    }),
  };

  return gate.run(async (judge) => {
    const outcome = await runAgent(input, tools);
    if (outcome.status !== 'success') return outcome;
    const { accepted } = await judge();
    return accepted ? outcome : { ...outcome, status: 'rejected' };
  });
}
