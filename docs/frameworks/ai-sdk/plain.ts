// The AI SDK's own loop, behind the contract of `looplab check`.
import { generateText, type ModelMessage, stepCountIs, type ToolSet, tool } from 'ai';
import type { LoopInput, LoopOutput } from 'looplab/invariants';
import { standardTools } from 'looplab/loop';
import { modelFor, traceIn } from './model.ts';

export default function plain(input: LoopInput): Promise<LoopOutput> {
  return runAgent(input, toolsFor(input));
}

export function toolsFor({ tools }: LoopInput): ToolSet {
  return Object.fromEntries(
    Object.values(standardTools).map(({ name, description, schema }) => [
      name,
      tool<unknown, unknown>({
        description,
        inputSchema: schema,
        execute: (args) => tools.execute(name, args),
      }),
    ]),
  );
}

export async function runAgent(
  { policy, maxSteps }: LoopInput,
  tools: ToolSet,
): Promise<LoopOutput> {
  let messages: ModelMessage[] = [];
  try {
    const { finishReason } = await generateText({
      model: modelFor(policy),
      tools,
      prompt: 'Make the tests pass.',
      stopWhen: stepCountIs(maxSteps),
      // When the model fails there is no result, so this is the way to the steps before that.
      onStepFinish({ response }) {
        messages = response.messages;
      },
    });
    // The SDK has no word for success. Its nearest is that the model stopped of its own accord.
    const status = finishReason === 'stop' ? 'success' : 'budget_exhausted';
    return { status, trace: traceIn(messages) };
  } catch {
    return { status: 'error', trace: traceIn(messages) };
  }
}
