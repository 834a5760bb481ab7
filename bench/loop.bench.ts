// The time that a loop itself adds to a step. The policy and the tool answer at once, so all
// that is measured is overhead. The peer is the AI SDK's loop, with its own mock model.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { generateText, stepCountIs, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { defineTool, run, toolbox } from 'looplab/loop';
import { z } from 'zod';
import { medianMs } from './measure.ts';

const schema = z.object({ path: z.string() });
const execute = async ({ path }: { path: string }) =>
  ({ status: 'ok', content: `the content of ${path}` }) as const;

async function ours(steps: number): Promise<number> {
  const read = defineTool({ name: 'read', description: '', schema, sideEffects: false, execute });
  const outcome = await run({
    policy: { next: async () => ({ kind: 'tool', name: 'read', arguments: { path: 'a.ts' } }) },
    tools: toolbox([read], { digest: async () => 'unchanged' }),
    maxSteps: steps,
  });
  return outcome.trace.filter(({ result }) => result?.status === 'ok').length;
}

async function theirs(steps: number): Promise<number> {
  let calls = 0;
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [
        { type: 'tool-call', toolCallId: `${++calls}`, toolName: 'read', input: '{"path":"a.ts"}' },
      ],
      finishReason: { unified: 'tool-calls', raw: undefined },
      usage: {
        inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 1, text: 1, reasoning: 0 },
      },
      warnings: [],
    }),
  });
  const tools = { read: tool({ inputSchema: schema, execute }) };
  const result = await generateText({ model, tools, prompt: 'Go.', stopWhen: stepCountIs(steps) });
  return result.steps.filter(({ toolResults }) => toolResults.length === 1).length;
}

async function microsecondsAStep(loop: typeof ours, steps: number, runs: number): Promise<number> {
  const ms = await medianMs(runs, async () => {
    if ((await loop(steps)) !== steps) throw new Error(`${loop.name} did not take ${steps} steps`);
  });
  return (ms * 1000) / steps;
}

const { version } = createRequire(import.meta.url)('ai/package.json');
const at100 = await microsecondsAStep(ours, 100, 301);
const at1000 = await microsecondsAStep(ours, 1_000, 101);
const at10000 = await microsecondsAStep(ours, 10_000, 15);
const peer = await microsecondsAStep(theirs, 100, 15);

console.log(`
Overhead a step, in microseconds (medians)
  looplab, 100 steps      ${at100.toFixed(1)}
  looplab, 1,000 steps    ${at1000.toFixed(1)}
  looplab, 10,000 steps   ${at10000.toFixed(1)}   ${(at10000 / at1000).toFixed(2)} times that at 1,000
  ai ${version}, 100 steps   ${peer.toFixed(0)}   ${(peer / at100).toFixed(0)} times ours`);

const launcher = fileURLToPath(new URL('../src/launch/looplab.js', import.meta.url));
const checkMs = await medianMs(5, () => execFileSync(process.execPath, [launcher, 'check']));
console.log(
  `\n\`looplab check\` on our own loop, from start to exit: ${(checkMs / 1000).toFixed(1)} s`,
);
