// Compiled by types.test.ts, and never run. A type that decays to `any` leaves an error unmet.
import { tool as agentsTool, type RunContext } from '@openai/agents';
import { tool as aiTool, type InferToolOutput } from 'ai';
import { evidenceGate } from 'looplab/loop';
import { z } from 'zod';

const gate = evidenceGate({ digest: async () => 'hash' });
const schema = z.object({ path: z.string() });
const named = { name: 'save', description: 'Save.', parameters: schema };

const save = aiTool({
  inputSchema: schema,
  execute: gate.write(({ path }, { toolCallId }) => path.length + toolCallId.length),
});
export const output: InferToolOutput<typeof save> = 1;
// @ts-expect-error The output is a number.
export const wrongOutput: InferToolOutput<typeof save> = 'one';
// @ts-expect-error The path is a string.
aiTool({ inputSchema: schema, execute: gate.write(({ path }) => path.toFixed()) });

agentsTool({ ...named, execute: gate.write(({ path }) => path.trim()) });
agentsTool({ ...named, execute: gate.write(({ path }, run?: RunContext) => [path, run?.usage]) });
// @ts-expect-error The path is a string.
agentsTool({ ...named, execute: gate.write(({ path }) => path.toFixed()) });

const runTests = async () => ({ exitCode: 0 });
const gatedTests = gate.test(runTests, ({ exitCode }) => exitCode === 0);
export const called: Promise<{ exitCode: number }> = gatedTests();
aiTool({ inputSchema: schema, execute: gate.test(runTests, ({ exitCode }) => exitCode === 0) });
agentsTool({ ...named, execute: gate.test(runTests, ({ exitCode }) => exitCode === 0) });
aiTool({ inputSchema: schema, execute: gatedTests });
agentsTool({ ...named, execute: gatedTests });
// @ts-expect-error An exit code does not say whether the tests passed.
gate.test(runTests, ({ exitCode }) => exitCode);
